"""The advised card beside another: when it gains, or else by how much."""

from __future__ import annotations

from whistsolver.analysis.advice.cards.hint import Basis, Hint
from whistsolver.analysis.advice.figures import Percent, Rounded, about, likely
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card
from whistsolver.language import Message, counted, phrase

from .gains import LEAST_GAIN, Split
from .odds import Holds, Odds


def layout_reason(
    view: SeatView, hint: Hint, than: Card, split: Split, odds: Odds, of_game: Split | None = None
) -> Reason:
    """`split` is in points. The text has the same in the chance of game, where that is the aim."""
    shown, size = (of_game, _game) if of_game else (split, _points)
    chance, otherwise = odds.chance(split.condition), shown.gain_otherwise
    condition, facts = _condition(view, split.condition)
    fields = {
        "card": hint.best,
        "than": than,
        "condition": condition,
        "chance": Percent(chance) if odds.is_counted else likely(chance),
        "gain": size(shown.gain, hint, odds),
        "otherwise": size(otherwise, hint, odds),
    }
    if otherwise > LEAST_GAIN:
        text = phrase(
            "{card} gains over {than}, above all when {condition} ({chance} likely): "
            "{gain} on average then, and {otherwise} otherwise.",
            **fields,
        )
    elif otherwise < -LEAST_GAIN:
        text = phrase(
            "{card} gains over {than} when {condition} ({chance} likely): "
            "{gain} on average. Otherwise it loses {otherwise}.",
            **fields,
        )
    else:
        text = phrase(
            "{card} gains over {than} when {condition} ({chance} likely): "
            "{gain} on average. Otherwise they come out much the same.",
            **fields,
        )
    figures = {"chance": chance, "gain": split.gain, "gain_otherwise": split.gain_otherwise}
    if of_game:
        figures |= {"game": of_game.gain / 100, "game_otherwise": otherwise / 100}
    errors = {"error": split.error, "error_otherwise": split.error_otherwise}
    return Reason("layout", text, {"than": than, **facts, **figures, **errors})


def always_reason(hint: Hint, than: Card, least: float) -> Reason:
    """For an exact hint in which every layout gains at least `least`."""
    fields = {"card": hint.best, "than": than}
    if hint.basis is Basis.SEEING:
        text = phrase(
            "With best play, {card} scores more than {than} however the cards lie.", **fields
        )
    elif hint.basis is Basis.BEST_PLAN:
        text = phrase(
            "The plan after {card} scores more than that after {than}, however the cards lie.",
            **fields,
        )
    else:
        # The others' cards are a matter of chance, so a single hand may go the other way.
        text = phrase("However the cards lie, {card} averages more than {than}.", **fields)
    return Reason("always", text, {"than": than, "least": round(least, 9)})


def average_reason(hint: Hint, than: Card, odds: Odds) -> Reason | None:
    """If `than` is clearly behind."""
    card, other = hint.best, hint.cards[than]
    gain = round(hint.cards[card].points - other.points, 9)
    if other.is_close or other.behind < 0 or (other.game is None and gain < LEAST_GAIN):
        return None
    if other.game is None:
        text = phrase(
            "{card} gains {gain} over {than} on average.",
            card=card,
            than=than,
            gain=_points(gain, hint, odds),
        )
    else:
        text = phrase(
            "{card} gives a better estimated chance of game than {than}.", card=card, than=than
        )
    return Reason("average", text, {"than": than, "gain": gain})


def _points(points: float, hint: Hint, odds: Odds) -> Message:
    """A gain that rests on how people are expected to play is no count, even in an exact hint."""
    figure = phrase("{figure} points", figure=Rounded(points))
    return figure if odds.is_counted and hint.basis is not Basis.EVERY_WAY else about(figure)


def _game(gap: float, hint: Hint, odds: Odds) -> Message:
    return about(phrase("{gap} percentage points in the chance of game", gap=Rounded(gap)))


def _condition(view: SeatView, holds: Holds) -> tuple[Message, dict[str, object]]:
    seat, suit, low = holds.seat, holds.suit, holds.low
    if len(holds.cards) == 1 and low:
        (card,) = holds.cards
        return phrase("{seat} has {card}", seat=seat, card=card), {"seat": seat, "card": card}
    has_played = any(seat is each for each, _ in view.trick.plays)
    most = min(len(holds.cards), view.tricks_left - has_played)
    high, fields = min(holds.high, most), {"seat": seat, "suit": suit}
    if not high:
        text = phrase("{seat} has no {suit} left", **fields)
    elif low == high:
        text = counted(
            "{seat} has exactly {count} {suit:one} left",
            "{seat} has exactly {count} {suit} left",
            low,
            **fields,
        )
    elif high == most:
        text = counted(
            "{seat} has at least {count} {suit:one} left",
            "{seat} has at least {count} {suit} left",
            low,
            **fields,
        )
    else:
        text = counted(
            "{seat} has at most {count} {suit:one} left",
            "{seat} has at most {count} {suit} left",
            high,
            **fields,
        )
    return text, {**fields, "lengths": (low, high)}
