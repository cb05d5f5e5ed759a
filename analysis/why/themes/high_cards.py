"""Themes of nollspel in which it is the high card that has to be kept."""

from __future__ import annotations

from whistsolver import Seat
from whistsolver.analysis.why.contrast import Contrast, merit
from whistsolver.analysis.why.finding import Finding, Theme, found, winners
from whistsolver.analysis.why.line import BestLine, LineTrick
from whistsolver.language import phrase

from .getting_off_lead import stuck_from
from .nollspel import had_to_win

# With more tricks to go, a third line is too slow to play.
LONGEST_ANSWER = 10


def rescue(pair: Contrast) -> Finding | None:
    """Kept, the card overtakes partner, who is otherwise left on lead."""
    taken = pair.good.won_with(pair.bad.card)
    if taken is None or taken.leader is pair.player or pair.bad.first.winner is pair.player:
        return None
    others = [(s, c) for s, c in taken.plays.items() if c.suit is taken.suit and c != taken.card]
    seat, _ = max(others, key=lambda play: play[1].rank)
    stuck = stuck_from(pair.bad, (seat,), seat)
    if seat not in pair.partners or len(stuck) < 2 or not _overtaking_saves(pair, taken, seat):
        return None
    text = phrase(
        "{card} keeps {other}, to overtake {seat} at trick {number}. Without it, {seat} is left "
        "on lead, and takes the last {count} tricks.",
        card=pair.good.card,
        other=pair.bad.card,
        seat=seat,
        number=taken.number,
        count=len(stuck),
    )
    return found(Theme.RESCUE, text, taken, stuck[-1])


def _overtaking_saves(pair: Contrast, taken: LineTrick, seat: Seat) -> bool:
    """Whether we would take more if that seat, and not the player, won this trick."""
    good = pair.good
    if taken is good.tricks[-1]:
        return False
    return pair.rest(good, taken, seat) > pair.rest(good, taken, pair.player)


def keep_high(pair: Contrast) -> Finding | None:
    """Kept, a high card wins a trick that has to be won: over partner's, or for the lead."""
    good, card, me = pair.good, pair.bad.card, pair.player
    taken = good.won_with(card)
    if taken is None or taken.leader is me or taken is good.tricks[-1] or not pair.card_matters(me):
        return None
    fields = {"card": good.card, "other": card, "number": taken.number}
    for seat in pair.partners:
        under = taken.plays[seat]
        alone = pair.bad.won_with(under) if under.suit is card.suit else None
        saves = _overtaking_saves(pair, taken, seat)
        if alone and had_to_win(alone) and (saves or pair.more(pair.us, card.suit) < 0):
            text = phrase(
                "{card} keeps {other}, to win trick {number} over {seat}'s {under}. Without it, "
                "{under} wins trick {later}, and {seat} is on lead.",
                seat=seat,
                under=under,
                later=alone.number,
                **fields,
            )
            return found(Theme.RESCUE, text, taken, alone)
        if taken.leader is seat and saves:
            text = phrase(
                "{card} keeps {other}, to overtake {seat}'s {under} at trick {number}. With {seat} "
                "left on lead there, {side} would take more.",
                seat=seat,
                under=under,
                side=pair.side,
                **fields,
            )
            return found(Theme.RESCUE, text, taken)
    before = good.before(taken, me)
    ducks = [each for each in before.legal_cards if before.trick.add(each).winner is not me]
    if not pair.all_worse(good, before, ducks):
        return None
    text = phrase(
        "{card} keeps {other}, since {seat} has to win trick {number} in order to lead {lead}.",
        seat=me,
        lead=good.after(taken)[0].lead,
        **fields,
    )
    return found(Theme.RIGHT_LEADER, text, good.after(taken)[0])


def keep_answer(pair: Contrast) -> Finding | None:
    """The play that punishes the worse card is tried after the better, and the kept card meets it.

    The good line need not show that, since the opponents then play otherwise.
    """
    bad, me, kept = pair.bad, pair.player, pair.bad.card
    if pair.good.first.winner is not bad.first.winner:
        return None
    position = pair.position.play(pair.good.card)
    for card in bad.cards[1:]:
        trick, legal = bad.played(card), position.legal_cards
        wins = kept in legal and kept.suit is trick.suit and kept.rank > trick.card.rank
        if wins and trick.leader is not me and trick.winner is not me:
            worth = merit(position, pair.what_if.tricks(position.play(kept)))
            rest = (each for each in legal if each.rank < trick.card.rank)
            worse = (merit(position, pair.what_if.tricks(position.play(each))) for each in rest)
            if worth > merit(position, bad.result) and all(each < worth for each in worse):
                text = phrase(
                    "{card} keeps {other}, to overtake with. Without it, {winner} wins trick "
                    "{number}, where {seat} needs to take the lead and cannot.",
                    card=pair.good.card,
                    other=kept,
                    number=trick.number,
                    seat=me,
                    winner=winners([trick]),
                )
                theme = Theme.RESCUE if trick.winner in pair.us else Theme.RIGHT_LEADER
                return found(theme, text, trick)
        if card not in legal:
            return None
        position = position.play(card)
    return None


def keep_way_out(pair: Contrast) -> Finding | None:
    """Against the play that punishes the worse card, it overtakes partner and a low card exits."""
    me, kept = pair.player, pair.bad.card
    if not pair.is_same_trick or pair.position.tricks_left > LONGEST_ANSWER:
        return None
    line = _against_the_refutation(pair)
    taken = line.won_with(kept)
    if taken is None or taken.leader not in pair.partners or taken is line.tricks[-1]:
        return None
    out, alone = line.after(taken)[0], pair.bad.won_with(taken.lead)
    if out.winner in pair.us or alone is None or not pair.had_to_go(line, taken, me):
        return None
    text = phrase(
        "{card} keeps {other}, so that {player} can overtake {seat}'s {under} and get off lead "
        "with {exit}. Without it, the opponents can duck, and {seat} is left on lead.",
        card=pair.good.card,
        other=kept,
        player=me,
        seat=taken.leader,
        under=taken.lead,
        exit=out.lead,
    )
    return found(Theme.RESCUE, text, alone)


def _against_the_refutation(pair: Contrast) -> BestLine:
    """The better card, then the worse line for as long as we can afford it, then best play."""
    position, side_of = pair.position.play(pair.good.card), pair.position.rules.side_of
    for card in pair.bad.cards[1:]:
        if card not in position.legal_cards:
            break
        is_ours, following = side_of(position.to_play) is pair.side, position.play(card)
        if is_ours and pair.what_if.tricks(following) != pair.what_if.tricks(position):
            break
        position = following
    so_far = position.played[len(pair.position.played) :]
    return BestLine.of(pair.position, [*so_far, *pair.what_if.best_line(position)])
