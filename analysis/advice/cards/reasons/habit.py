"""The habit that picked the advised card among those of its suit."""

from __future__ import annotations

from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Hand
from whistsolver.language import Message, joined, phrase
from whistsolver.search.habits import Habit, HabitualCard

# These go by what was played before, which an ending does not say.
_NEED_THE_WHOLE_PLAY = (
    Habit.FOURTH_BEST,
    Habit.LOWEST_OF_THREE,
    Habit.HIGHER_OF_TWO,
    Habit.UNBLOCK,
    Habit.ASK_FOR_SUIT,
    Habit.DECLINE_SUIT,
)


def habit_reason(view: SeatView, move: HabitualCard) -> Reason | None:
    card, habit = move.card, move.habit
    if habit is None or (view.ending and habit in _NEED_THE_WHOLE_PLAY):
        return None
    if habit is Habit.UNBLOCK and len(move.run) > 1:
        habit = Habit.LOWEST_OF_TOUCHING
    facts = {"habit": habit.value, "card": card}
    if habit in (Habit.TOP_OF_SEQUENCE, Habit.TOP_OF_INNER_SEQUENCE):
        # A run also has cards that are equal only because those between them are gone.
        sequence = Hand.of(c for n, c in enumerate(move.run) if c.rank == card.rank - n)
        if len(sequence) < 2:
            return None
        move = move._replace(run=sequence)
    return Reason("habit", _sentence(view.hand, move, habit), facts)


def _sentence(dealt: Hand, move: HabitualCard, habit: Habit) -> Message:
    card, suit = move.card, move.card.suit
    fields = {"card": card, "suit": suit, "run": joined(move.run, " ")}
    if habit is Habit.FOURTH_BEST and len(dealt.in_suit(suit)) == max(
        len(dealt.in_suit(each.suit)) for each in dealt
    ):
        return phrase("{card} is the fourth best of your longest suit.", **fields)
    return {
        Habit.TOP_OF_SEQUENCE: phrase("{card} is the top of your sequence {run}.", **fields),
        Habit.TOP_OF_INNER_SEQUENCE: phrase(
            "{card} is the top of your inner sequence {run}.", **fields
        ),
        Habit.KING_FROM_ACE_KING: phrase("From ace and king, the usual lead is the king."),
        Habit.ACE_FROM_ACE_KING_ALONE: phrase(
            "From ace and king alone, the usual lead is the ace."
        ),
        Habit.LOWEST_OF_TOUCHING: phrase(
            "{run} are equals, and the habit is to play the lowest.", **fields
        ),
        Habit.LOWEST_RUFF: phrase(
            "{run} are equals, and the habit is to ruff with the lowest.", **fields
        ),
        Habit.HIGHEST_OF_TOUCHING: phrase(
            "{run} are equals, and in nollspel the habit is to play the highest.", **fields
        ),
        Habit.FOURTH_BEST: phrase("{card} is your fourth best {suit:one}.", **fields),
        Habit.LOWEST_OF_THREE: phrase(
            "{card} is the lowest of three to an honour, the usual lead.", **fields
        ),
        Habit.HIGHER_OF_TWO: phrase("{card} is the higher of two, the usual lead.", **fields),
        Habit.RETURN_HIGHER_OF_TWO: phrase(
            "{card} returns partner's suit, with the higher of your two cards.", **fields
        ),
        Habit.RETURN_FOURTH_BEST: phrase(
            "{card} returns partner's suit, with your original fourth best.", **fields
        ),
        Habit.RETURN_LOWEST: phrase(
            "{card} returns partner's suit, with your lowest card.", **fields
        ),
        Habit.FOLLOW_LOW: phrase(
            "{card} is your lowest {suit:one}, the usual card when you do not try for the trick.",
            **fields,
        ),
        Habit.DISCARD_LOW: phrase(
            "{card} is your lowest {suit:one}, and the habit is to discard low.", **fields
        ),
        Habit.UNBLOCK: phrase(
            "{card} unblocks: if you keep it, it may stand in the way of partner's {suit}.",
            **fields,
        ),
        Habit.ASK_FOR_SUIT: phrase("By your signals, {card} asks partner for {suit}.", **fields),
        Habit.DECLINE_SUIT: phrase("By your signals, {card} does not ask for {suit}.", **fields),
    }[habit]
