"""Themes of nollspel about a later turn at which only one card, or one suit, is good enough."""

from __future__ import annotations

from functools import partial

from whistsolver import Card, Position
from whistsolver.analysis.why.best_play import LONGEST_ENDING, distance
from whistsolver.analysis.why.contrast import Contrast, merit
from whistsolver.analysis.why.finding import Finding, Held, Theme, found
from whistsolver.analysis.why.gate import passes_gate
from whistsolver.analysis.why.line import LineTrick
from whistsolver.language import joined, phrase

# A play that the lines do not show is spelt out, so it has to be short.
MOST_CARDS_SPELT_OUT = 9


def needed_low(pair: Contrast) -> Finding | None:
    """The card that the worse line spends is later the player's only good one, and loses."""
    good, low, me = pair.good, pair.bad.card, pair.player
    trick = good.played(low)
    if trick.suit is not low.suit or trick.winner is me or not _is_spent_low(pair):
        return None
    if not _is_only_card(pair, good.before(trick, me), low):
        return None
    fields = {"card": good.card, "low": low, "seat": me, "number": trick.number}
    if trick.leader is me:
        text = phrase(
            "{card} keeps {low}, to put {next} on lead at trick {number}. No other card of "
            "{seat}'s will do there.",
            next=trick.winner,
            **fields,
        )
        return found(Theme.EXIT_CARD, text, trick)
    text = phrase(
        "{card} keeps {low}, to play under {over} at trick {number}. No other card of {seat}'s "
        "will do there.",
        over=trick.card,
        **fields,
    )
    return found(Theme.LOW_CARD, text, trick)


def low_in_reserve(pair: Contrast) -> Finding | None:
    """As `needed_low`, but against the play that punishes the worse card."""
    low, position = pair.bad.card, pair.position.play(pair.good.card)
    if position.tricks_left > LONGEST_ENDING or not _is_spent_low(pair):
        return None
    for _ in range(MOST_CARDS_SPELT_OUT):
        if low not in position.hand(pair.player):
            break
        if low in position.legal_cards and _is_only_card(pair, position, low):
            return _in_reserve(pair, position)
        position = position.play(_next_card(pair, position))
    return None


def _next_card(pair: Contrast, position: Position) -> Card:
    """They play as in the worse line whatever it costs, and we play well."""
    is_ours = position.to_play in pair.us
    model = pair.good if is_ours else pair.bad
    cards = sorted(position.legal_cards, key=partial(distance, model, position))
    return max(cards, key=partial(_worth, pair, position)) if is_ours else cards[0]


def _in_reserve(pair: Contrast, position: Position) -> Finding | None:
    low, trick = pair.bad.card, position.trick
    if trick.led not in (None, low.suit):
        return None
    waiting = [seat for seat in pair.them + pair.partners if seat not in dict(trick.plays)]
    lowest = [(s, c) for s in waiting for c in list(position.hand(s).in_suit(low.suit))[-1:]]
    above = [(s, c) for s, c in (*trick.plays, *lowest) if c.suit is low.suit and c.rank > low.rank]
    if not above:
        return None
    text = phrase(
        "{card} keeps {low} in reserve. If the play goes {play}, only {low} will do for {seat}, "
        "to get under {cover}.",
        card=pair.good.card,
        low=low,
        play=joined(position.played[len(pair.position.played) :], " "),
        seat=pair.player,
        cover=Held((max(above, key=lambda play: play[1].rank),)),
    )
    theme = Theme.LOW_CARD if trick.cards else Theme.EXIT_CARD
    return Finding(text, len(position.finished_tricks) + 1, theme)


def _is_spent_low(pair: Contrast) -> bool:
    """Whether the worse card loses this trick, and leaves the player none as low in its suit."""
    now, low = pair.bad.first, pair.bad.card
    kept = now.kept(pair.player, low.suit)
    if now.card == low or any(c.rank < low.rank or pair.are_equals(c, low) for c in kept):
        return False
    return pair.card_matters(pair.player)


def _is_only_card(pair: Contrast, position: Position, card: Card) -> bool:
    """Whether there is a choice, and every other card loses what the better card gained."""
    others = [each for each in position.legal_cards if each != card]
    wanted = merit(position, pair.good.result)
    return bool(others) and all(_worth(pair, position, each) < wanted for each in others)


def _worth(pair: Contrast, position: Position, card: Card) -> int:
    return merit(position, pair.what_if.real_tricks(position.play(card)))


def only_lead(pair: Contrast) -> Finding | None:
    """The card decides who is on lead, and that hand then has just one good suit."""
    good, seat, wrong = pair.good, pair.good.first.winner, pair.bad.first.winner
    if seat is wrong or seat in pair.them or not pair.lead_matters():
        return None
    if pair.is_lead and not pair.in_one_suit and wrong in pair.them:
        return None  # The player has the lead already, and the point is what to do with it.
    leads = good.later[: len(good.run(good.first, [seat]))]
    trick = next((each for each in leads if _is_only_suit(pair, each)), None)
    if trick is None:
        return _who_leads(pair) if pair.in_one_suit else None
    fields = {
        "card": good.card,
        "seat": seat,
        "suit": trick.suit,
        "number": trick.number,
        "other": pair.bad.card,
        "wrong": wrong,
    }
    for partner in filter(trick.is_discard, pair.us):
        text = phrase(
            "After {card}, {seat} is on lead, and only a {suit:one} will do at trick {number}: it "
            "lets {partner} discard {thrown}. After {other}, the lead is with {wrong}.",
            partner=partner,
            thrown=trick.plays[partner],
            **fields,
        )
        finding = found(Theme.RIGHT_LEADER, text, trick)
        if len({card.suit for card in trick.hands[partner]}) > 1 and passes_gate(pair, finding):
            return finding
    text = phrase(
        "After {card}, {seat} is on lead, and only a {suit:one} will do at trick {number}. After "
        "{other}, the lead is with {wrong}.",
        **fields,
    )
    return found(Theme.RIGHT_LEADER, text, trick)


def _who_leads(pair: Contrast) -> Finding:
    text = phrase(
        "What counts is who leads to the next trick: {seat} after {card}, and {wrong} after "
        "{other}.",
        seat=pair.good.first.winner,
        card=pair.good.card,
        wrong=pair.bad.first.winner,
        other=pair.bad.card,
    )
    return found(Theme.RIGHT_LEADER, text, pair.good.later[0])


def only_lead_of_ours(pair: Contrast) -> Finding | None:
    """The trick is ours either way, so the card that wins it is not the point."""
    return only_lead(pair) if pair.in_one_suit and pair.bad.first.winner in pair.us else None


def _is_only_suit(pair: Contrast, trick: LineTrick) -> bool:
    before = pair.good.before(trick, trick.leader)
    others = (card for card in before.legal_cards if card.suit is not trick.suit)
    return pair.all_worse(pair.good, before, others)
