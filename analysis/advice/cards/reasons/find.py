"""All the reasons for a hint, the idea first and then the weightiest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from whistsolver.analysis.advice.cards.bridge.costs import CostedTally
from whistsolver.analysis.advice.cards.evidence import Evidence
from whistsolver.analysis.advice.cards.explanation import explain
from whistsolver.analysis.advice.cards.hint import Hint
from whistsolver.analysis.advice.payoffs import GAME
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card, Suit
from whistsolver.language import phrase

from .comparison import always_reason, average_reason, layout_reason
from .gains import LEAST_GAIN, Gains, best_split, measured
from .habit import habit_reason
from .idea import idea_reason
from .learned import learned_reason
from .odds import Odds
from .remarks import BY_CHANCE, safer_cards
from .told import holder_reason, told_reasons
from .trick import trick_reason

# Each further card is one more chance for an accident to pass as a condition.
_MOST_COMPARED = 3
_MOST_TOLD = 2


def with_reasons(view: SeatView, hint: Hint, evidence: Evidence, than: Card | None = None) -> Hint:
    """They compare the advised card with `than`, or else with the best of the others."""
    card = hint.best
    if len(hint.cards) == 1:
        return replace(hint, reasons=(Reason("only", phrase("It is the only legal card.")),))
    odds, facts = Odds(evidence.belief, _has_exact_points(hint)), explain(view, hint)
    others = [than] if than else _alternatives(hint, facts.groups, facts.equals)
    found = (_when_it_gains(view, hint, evidence, other, odds) for other in others)
    when = next(filter(None, found), None)

    told = _told(view, _at_stake(view, card, *others[:1]), odds)
    in_trick = trick_reason(view, card)
    moves = [each for each in evidence.moves if each.card == card]
    habit = habit_reason(view, moves[0]) if moves else None
    overall = None if when or not others else average_reason(hint, others[0], odds)
    if not (when or in_trick or habit or overall or than):
        overall = _for_want_of_better(hint)
    # A habit has decided only where the figures left a choice in the suit.
    has_decided = any(other.suit is card.suit for other in ([than] if than else hint.close))
    carding = [habit, *told] if has_decided else [*told, habit]
    holders = (holder_reason(view, key, odds) for key in facts.key_cards)
    learned = learned_reason(view, evidence.model, facts.key_cards, odds)
    idea = idea_reason(view, card, next(iter(others), None))
    # A player wants to know what the card is for, before hearing when that pays.
    opening = idea or in_trick or habit
    rest = (learned, when, in_trick, *carding, overall, next(filter(None, holders), None))
    reasons = (opening, *(each for each in rest if each is not opening))
    return replace(hint, reasons=tuple(filter(None, reasons)))


def _has_exact_points(hint: Hint) -> bool:
    """In a long ending, a declarer's chances are exact and the points are not."""
    return hint.exact and not hint.playouts


def _for_want_of_better(hint: Hint) -> Reason:
    ahead = [each for each in hint.cards.values() if each.behind < 0 and not each.is_close]
    if safer_cards(hint):
        return Reason("plan", phrase("{card} keeps to the plan.", card=hint.best))
    if not ahead:
        return Reason("level", phrase("No card is clearly better than {card}.", card=hint.best))
    if hint.basis in BY_CHANCE:
        return Reason(
            "safest", phrase("No card gives a better chance than {card}.", card=hint.best)
        )
    return Reason("natural", phrase("{card} is the more natural card.", card=hint.best))


def _alternatives(
    hint: Hint, groups: Sequence[Sequence[Card]], equals: Sequence[Card]
) -> list[Card]:
    """The next best card, and then the best of other suits before the rest of the same."""
    cards = [group[0] for group in groups if group[0] != hint.best and group[0] not in equals]
    first_in_suit = {card.suit: card for card in reversed(cards)}
    return sorted(cards, key=lambda card: card != first_in_suit[card.suit])[:_MOST_COMPARED]


def _at_stake(view: SeatView, *cards: Card) -> list[Suit]:
    suits = (*(card.suit for card in cards), view.trick.led, view.contract.trump)
    return list(dict.fromkeys(filter(None, suits)))


def _when_it_gains(
    view: SeatView, hint: Hint, evidence: Evidence, than: Card, odds: Odds
) -> Reason | None:
    if isinstance(evidence.tally, CostedTally):
        # What the guesses cost is known only on average, and not for each lie of the cards.
        seeing = evidence._replace(tally=evidence.tally.seeing)
        if not (found := _when_it_gains(view, hint, seeing, than, odds)):
            return None
        text = phrase("With all the cards seen, {reason}", reason=found.text)
        return Reason(found.kind, text, {**found.facts, "seeing": True})
    gains = Gains.of(evidence, hint.best, than)
    suits, is_exact = _at_stake(view, hint.best, than), _has_exact_points(hint)
    if hint.cards[hint.best].game is None:
        if split := best_split(view, gains, suits, is_exact):
            return layout_reason(view, hint, than, split, odds)
    else:
        of_game = best_split(view, Gains.of(evidence, hint.best, than, GAME), suits, is_exact)
        if of_game and (split := measured(gains, of_game.condition, is_exact)):
            return layout_reason(view, hint, than, split, odds, of_game)
    if is_exact and (least := float(gains.points.min())) > LEAST_GAIN:
        return always_reason(hint, than, least)
    return None


def _told(view: SeatView, suits: Sequence[Suit], odds: Odds) -> list[Reason]:
    """One for a seat at most, since a second mostly repeats the first."""
    by_seat: dict[object, Reason] = {}
    for reason in told_reasons(view, suits, odds):
        by_seat.setdefault(reason.facts["seat"], reason)
        if len(by_seat) == _MOST_TOLD:
            break
    return list(by_seat.values())
