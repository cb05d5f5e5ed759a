"""One checked fact about a card, and the names of the themes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from whistsolver import Card
from whistsolver.language import Message, Reader, all_of, phrase, phrase_in
from whistsolver.language.message import Joined

from .line import LineTrick


class Theme(Enum):
    """An idea of card play. `str` gives its code, and a reader its usual name."""

    SQUEEZE = "squeeze"
    THROW_IN = "throw-in"
    FINESSE = "finesse"
    LEAD_UP = "lead-up"
    UNBLOCK = "unblock"
    HOLD_UP = "hold-up"
    DUCK = "duck"
    DRAW_TRUMPS = "draw-trumps"
    RUFF = "ruff"
    GUARD = "guard"
    CASH = "cash"
    LONG_SUIT = "long-suit"
    ENTRY = "entry"
    LEAD_AWAY = "lead-away"
    PLAY_HIGH = "play-high"
    KEEP_WINNER = "keep-winner"
    DRIVE_OUT = "drive-out"
    LEAVE_SUIT = "leave-suit"
    REMOVE_EXIT = "remove-exit"
    SAFE_TRICK = "safe-trick"
    EXIT_CARD = "exit-card"
    SHED = "shed"
    RIGHT_LEADER = "right-leader"
    LOW_CARD = "low-card"
    NO_DISCARD = "no-discard"
    STAY_UNDER = "stay-under"
    LEAD_LOW = "lead-low"

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.write(_NAMES[self])

    def __str__(self) -> str:
        return self.value


_NAMES = {
    Theme.SQUEEZE: phrase("Squeeze"),
    Theme.THROW_IN: phrase("Throw-in"),
    Theme.FINESSE: phrase("Finesse"),
    Theme.LEAD_UP: phrase("Leading up to an honour"),
    Theme.UNBLOCK: phrase("Unblocking"),
    Theme.HOLD_UP: phrase("Holding up"),
    Theme.DUCK: phrase("Ducking to keep an entry"),
    Theme.DRAW_TRUMPS: phrase("Drawing trumps"),
    Theme.RUFF: phrase_in("theme", "A ruff"),
    Theme.GUARD: phrase("Keeping a guard"),
    Theme.CASH: phrase("Cashing in time"),
    Theme.LONG_SUIT: phrase("Setting up a long suit"),
    Theme.ENTRY: phrase("Keeping an entry"),
    Theme.LEAD_AWAY: phrase("Not leading away from an honour"),
    Theme.PLAY_HIGH: phrase("Playing high enough"),
    Theme.KEEP_WINNER: phrase("Keeping a winner"),
    Theme.DRIVE_OUT: phrase("Driving out a stopper"),
    Theme.LEAVE_SUIT: phrase("Leaving a suit alone"),
    Theme.REMOVE_EXIT: phrase("Removing an opponent's exit"),
    Theme.SAFE_TRICK: phrase("Taking a trick while it is safe"),
    Theme.EXIT_CARD: phrase("Keeping an exit card"),
    Theme.SHED: phrase("Shedding a dangerous card"),
    Theme.RIGHT_LEADER: phrase("Putting the right hand on lead"),
    Theme.LOW_CARD: phrase("Keeping a low card"),
    Theme.NO_DISCARD: phrase("Giving no discard"),
    Theme.STAY_UNDER: phrase("Staying under"),
    Theme.LEAD_LOW: phrase("Leading low to an opponent's high card"),
}


@dataclass(frozen=True, slots=True)
class Finding:
    """A sentence, and the number of the last trick that one must see to follow it."""

    text: Message | Joined
    last_trick: int = 0
    theme: Theme | None = None

    @property
    def cards(self) -> list[Card]:
        """Those that the sentence names."""
        return list(dict.fromkeys(_cards_in(self.text)))

    def in_words(self, reader: Reader, form: str = "") -> str:
        text = reader.write(self.text)
        return f"{reader.write(self.theme)}: {text}" if self.theme else text


def found(theme: Theme, text: Message, *tricks: LineTrick) -> Finding:
    return Finding(text, max(trick.number for trick in tricks), theme)


def winners(tricks: Iterable[LineTrick]) -> Joined:
    """The winning cards by their holders, as in "North's ♣9 and ♣7"."""
    tricks = list(tricks)
    seats = dict.fromkeys(trick.winner for trick in tricks)
    return all_of(
        phrase(
            "{seat}'s {cards}", seat=seat, cards=all_of(t.card for t in tricks if t.winner is seat)
        )
        for seat in seats
    )


def _cards_in(field: object) -> list[Card]:
    if isinstance(field, Message | Joined):
        parts = field.items if isinstance(field, Joined) else field.fields.values()
        return [card for part in parts for card in _cards_in(part)]
    return [field] if isinstance(field, Card) else []
