"""Which of several equally good cards a player would pick. It looks at no other hand.

The habits themselves are in the engine's carding/habits.pxi.
"""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from whistsolver import engine
from whistsolver.cards import CARD_AT, Card, Hand
from whistsolver.errors import NotationError, quoted
from whistsolver.language import phrase
from whistsolver.play_rules import SoloRules
from whistsolver.position import Mode, Position
from whistsolver.seats import Seat
from whistsolver.trick import Trick

from .engine_rules import EngineRules


class Signals(Enum):
    """Which small card asks for a suit, on partner's lead of an honour and in a first discard."""

    NONE = "none"
    HIGH = "high"
    LOW = "low"

    @classmethod
    def parse(cls, text: Signals | str) -> Signals:
        """Read "none", "high" or "low", or what Swedish players call them."""
        word = str(text).strip().lower()
        for signals in cls:
            if word in (signals.value, *_SWEDISH_SIGNALS[signals].split()):
                return signals
        raise NotationError(
            phrase("{text} is not a way to signal. Use none, high or low.", text=quoted(text))
        )

    @property
    def code(self) -> int:
        """The engine's."""
        return list(Signals).index(self)

    def __str__(self) -> str:
        return self.value


_SWEDISH_SIGNALS = {
    Signals.NONE: "inga ingen",
    Signals.HIGH: "hög höga högkall",
    Signals.LOW: "låg låga lågkall",
}


class Habit(Enum):
    """Why a club player picks a card. The order is that of the engine's carding/naming.pxi."""

    TOP_OF_SEQUENCE = "top-of-sequence"
    TOP_OF_INNER_SEQUENCE = "top-of-inner-sequence"
    KING_FROM_ACE_KING = "king-from-ace-king"
    ACE_FROM_ACE_KING_ALONE = "ace-from-ace-king-alone"
    LOWEST_OF_TOUCHING = "lowest-of-touching"
    LOWEST_RUFF = "lowest-ruff"
    HIGHEST_OF_TOUCHING = "highest-of-touching"
    FOURTH_BEST = "fourth-best"
    LOWEST_OF_THREE = "lowest-of-three"
    HIGHER_OF_TWO = "higher-of-two"
    RETURN_HIGHER_OF_TWO = "return-higher-of-two"
    RETURN_FOURTH_BEST = "return-fourth-best"
    RETURN_LOWEST = "return-lowest"
    FOLLOW_LOW = "follow-low"
    DISCARD_LOW = "discard-low"
    UNBLOCK = "unblock"
    ASK_FOR_SUIT = "ask-for-suit"
    DECLINE_SUIT = "decline-suit"


_HABITS = (None, *Habit)


class HabitualCard(NamedTuple):
    """The `card` to play from a `run` of touching cards, and the habit that says so, if any.

    `maxim_cost` is the points that it must gain before the policy leaves the maxims for it. Only
    the differences between cards mean anything. A small card is not `is_habitual` where the habits
    pick another small card of the suit.
    """

    card: Card
    run: Hand
    habit: Habit | None
    maxim_cost: float
    is_habitual: bool


def habitual_cards(
    carding: engine.Carding, hand: Hand, trick: Trick, mode: Mode, declarer: Seat | None = None
) -> list[HabitualCard]:
    """One for each run that the player to move may play, the most natural first.

    A `declarer` with a dummy has no partner to tell, and nor has anyone in a solo game.
    """
    alone = isinstance(trick.rules, SoloRules) or declarer in (trick.to_play, trick.to_play.partner)
    ranked = []
    for bits, index, code, cost, is_habitual in carding.choices(hand.bits):
        run = Hand(bits)
        if alone:
            card = min(run, key=lambda card: _unusualness(card, trick, mode))
            code, cost, is_habitual = 0, 0, True
        else:
            card = CARD_AT[index]
        no_habit = not trick.cards and mode is Mode.SPEL and not code
        rank = (cost, no_habit, _unusualness(card, trick, mode), card.index)
        ranked.append((rank, HabitualCard(card, run, _HABITS[code], cost, is_habitual)))
    return [habitual for _, habitual in sorted(ranked)]


def habitual_cards_in(
    position: Position, declarer: Seat | None = None, signals: Signals = Signals.NONE
) -> list[HabitualCard]:
    """The same for a position with all hands seen, which is not over."""
    carding = engine.Carding(
        EngineRules.of(position.start.trick, position.mode),
        sum(hand.bits for hand in position.deal),
        signals.code,
        [card.index for card in position.played],
    )
    hand = position.hand(position.to_play)
    return habitual_cards(carding, hand, position.trick, position.mode, declarer)


def _unusualness(card: Card, trick: Trick, mode: Mode) -> int:
    """A sort key that puts the most natural card first, where the habits are silent."""
    after = trick.add(card)
    winning = after.winner is trick.to_play
    if mode is Mode.NOLLSPEL:
        # Duck or discard high; else play low in hope of being beaten; else win high.
        if not winning:
            return -card.rank
        return 15 - card.rank if after.is_complete else card.rank
    # Take the trick from an opponent as cheaply as can be; else play low, and spare the trumps.
    side_of = trick.rules.side_of
    if trick.cards and winning and side_of(trick.winner) is not side_of(trick.to_play):
        return card.rank - 15
    return card.rank + (15 if card.suit is trick.trump else 0)
