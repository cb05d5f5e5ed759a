"""Themes of nollspel about a low card that one line spends on this trick, and the other keeps."""

from __future__ import annotations

from typing import NamedTuple

from whistsolver import Card, Seat
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found, winners
from whistsolver.analysis.why.line import BestLine, LineTrick
from whistsolver.language import Message, counted, phrase

from .nollspel import had_to_win, wins_later, won_by_equal


class _Use(NamedTuple):
    theme: Theme
    text: Message
    trick: LineTrick


def keep_low(pair: Contrast) -> Finding | None:
    return _kept(pair, pair.player) if pair.in_one_suit else None


def keep_other_suit(pair: Contrast) -> Finding | None:
    return None if pair.in_one_suit else _kept(pair, pair.player)


def partners_low(pair: Contrast) -> Finding | None:
    return next(filter(None, (_kept(pair, seat) for seat in pair.partners)), None)


def _kept(pair: Contrast, seat: Seat) -> Finding | None:
    good, bad = pair.good, pair.bad
    low, instead = bad.first.plays[seat], good.first.plays[seat]
    is_one_suit = low.suit is instead.suit
    if low == instead or (is_one_suit and low.rank > instead.rank):
        return None
    is_spare = any(
        each.rank < low.rank or bad.first.touch(each, low, seat)
        for each in bad.first.kept(seat, low.suit)
    )
    if is_spare and not (is_one_suit and good.first.winner is bad.first.winner):
        return None
    use, forced = _use(pair, good, seat, low), _cannot_duck(bad, seat, low)
    if use and use.theme is Theme.LOW_CARD and _higher_will_do(use, seat, instead):
        use = None
    if forced and not use:
        use = _Use(Theme.LOW_CARD, phrase("to duck with"), forced)
    if not use or not pair.card_matters(seat):
        return None
    if not is_one_suit and not _is_needed(pair, good, seat, use):
        return None
    fields = {"card": good.card, "other": bad.card, "low": low, "use": use.text}
    if seat is not pair.player:
        keeps = phrase(
            "{other} draws {seat}'s {low}. After {card}, it is kept {use}.", seat=seat, **fields
        )
    elif is_one_suit:
        keeps = phrase("{card} goes now, and {low} is kept {use}.", **fields)
    else:
        keeps = phrase("{card} keeps {low}, which is needed {use}.", **fields)
    harm, last = _without(pair, seat, forced)
    if not is_one_suit and bad.first.card == low:
        return None  # It is the trick that it wins that costs.
    if not is_one_suit and not forced and last.card == instead:
        return None  # The harm is then that the other card is left.
    is_overtaking = good.first.winner is seat and bad.first.winner in pair.partners
    if is_overtaking and not forced and not wins_later(pair) and pair.lead_matters():
        return None  # The point is then who has the lead.
    text = phrase("{keeps} Without it, {harm}.", keeps=keeps, harm=harm)
    return found(use.theme, text, use.trick, last)


def draw_low(pair: Contrast) -> Finding | None:
    """The lead draws the card with which an opponent otherwise stays off lead."""
    good, bad = pair.good, pair.bad
    for seat in pair.them if pair.is_lead and not pair.in_one_suit else ():
        low = good.first.plays[seat]
        if low.suit is not good.card.suit or good.first.winner is seat:
            continue
        use, forced = _use(pair, bad, seat, low), _cannot_duck(good, seat, low)
        if use and forced and not bad.won_with(forced.card) and pair.card_matters(seat):
            text = phrase(
                "{card} draws {seat}'s {low}, and {seat} later has to win trick {later} with "
                "{winner}. After {other}, {low} is kept {use}.",
                card=good.card,
                seat=seat,
                low=low,
                later=forced.number,
                winner=forced.card,
                other=bad.card,
                use=use.text,
            )
            return found(Theme.REMOVE_EXIT, text, use.trick, forced)
    return None


def lower_card(pair: Contrast) -> Finding | None:
    """The trick goes the same way after both cards, so all that differs is the one that is left."""
    good, bad = pair.good, pair.bad
    if not pair.in_one_suit or good.card.rank < bad.card.rank:
        return None
    if good.first.winner is not bad.first.winner:
        return None
    text = phrase(
        "{winner} wins this trick either way, so {card} can go now, and the lower {other} is kept.",
        winner=good.first.winner,
        card=good.card,
        other=bad.card,
    )
    return found(Theme.LOW_CARD, text, good.first)


def _use(pair: Contrast, line: BestLine, seat: Seat, low: Card) -> _Use | None:
    """What the card does in the line that keeps it."""
    trick = line.played(low)
    if trick is line.first or trick.suit is not low.suit or trick.winner is seat:
        return None
    number = trick.number
    if trick.leader is not seat:
        text = phrase("to play under {over} at trick {number}", over=trick.card, number=number)
        return _Use(Theme.LOW_CARD, text, trick)
    if (trick.winner in pair.us) == (seat in pair.us):
        text = phrase("to put {next} on lead at trick {number}", next=trick.winner, number=number)
    else:
        text = phrase("to get off lead with at trick {number}", number=number)
    return _Use(Theme.EXIT_CARD, text, trick)


def _higher_will_do(use: _Use, seat: Seat, instead: Card) -> bool:
    """Whether the card that the seat would otherwise hold is as sure to lose that trick."""
    trick = use.trick
    if instead.suit is not trick.suit:
        kept = trick.kept(seat, trick.suit)
        if not kept:
            return False
        instead = kept[-1]
    order = list(trick.plays)
    place = order.index(seat)
    played = [trick.plays[each] for each in order[:place]]
    lowest = [card for each in order[place + 1 :] for card in trick.held(each, trick.suit)[-1:]]
    return any(card.suit is trick.suit and card.rank > instead.rank for card in played + lowest)


def _is_needed(pair: Contrast, line: BestLine, seat: Seat, use: _Use) -> bool:
    """Whether it matters that the card is low, and not merely that the seat is rid of another."""
    low = pair.bad.first.plays[seat]
    above = [each for each in pair.bad.first.kept(seat, low.suit) if each.rank > low.rank]
    if above and pair.helps_to_keep(seat, above[-1]):
        return True
    is_exit = use.theme is Theme.EXIT_CARD and use.trick.winner in pair.them
    return is_exit and (use.trick is line.tricks[-1] or pair.had_to_go(line, use.trick, seat))


def _cannot_duck(line: BestLine, seat: Seat, low: Card) -> LineTrick | None:
    """A later trick that the seat has to win, and that `low` would have lost."""
    for trick in line.won((seat,), low.suit):
        is_forced = trick is not line.first and trick.leader is not seat and had_to_win(trick)
        if is_forced and _runner_up(trick).rank > low.rank:
            return trick
    return None


def _runner_up(trick: LineTrick) -> Card:
    rest = (card for card in trick.trick.cards if card.suit is trick.suit and card != trick.card)
    return max(rest, key=lambda card: card.rank)


def _without(pair: Contrast, seat: Seat, forced: LineTrick | None) -> tuple[Message, LineTrick]:
    bad = pair.bad
    extra = pair.extra(bad, pair.us)
    # One who wins as many in the suit either way loses by the lead, and not by that trick.
    if forced and pair.more((seat,), forced.suit) < 0:
        text = phrase(
            "{holder} cannot get under {under} at trick {later}, and has to win with {winner}",
            holder=seat,
            under=_runner_up(forced),
            later=forced.number,
            winner=forced.card,
        )
        return text, forced
    if forced and (then := [t for t in bad.run(forced, pair.us)[1:] if t in extra]):
        text = counted(
            "{holder} cannot get under {under} at trick {later} and is left on lead, so {cards} "
            "wins too",
            "{holder} cannot get under {under} at trick {later} and is left on lead, so {cards} "
            "win too",
            len(then),
            holder=seat,
            under=_runner_up(forced),
            later=forced.number,
            cards=winners(then),
        )
        return text, then[-1]
    own = [trick for trick in extra if trick.winner is seat and trick is not bad.first]
    instead = pair.good.first.plays[seat]
    late = won_by_equal(pair, seat, instead, after=bad.first.number)
    is_extra = instead.suit is bad.first.plays[seat].suit and pair.more((seat,), instead.suit) < 0
    trick = late if late and is_extra else (own or extra[-1:])[0]
    if trick is bad.first and pair.good.first.winner in pair.us:  # That one is ours either way.
        trick = [each for each in bad.tricks if each.winner in pair.us][-1]
    run = bad.run_around(trick, pair.us)
    text = counted(
        "{holder} wins trick {later} with {winner}",
        "{holder} wins trick {later} with {winner}, as one of {count} in a row for {side}",
        len(run),
        holder=trick.winner,
        later=trick.number,
        winner=trick.card,
        side=pair.side,
    )
    return text, run[-1]
