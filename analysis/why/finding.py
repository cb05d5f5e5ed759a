"""One checked fact about a card, and the names of the themes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum

from whistsolver import Card, Hand, Seat, Suit
from whistsolver.language import Message, Reader, all_of, phrase, phrase_in
from whistsolver.language.message import Joined

from .line import BestLine, LineTrick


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
    CROSS = "cross"
    DROP = "drop"
    ESCAPE = "escape"
    KEEP_OUT = "keep-out"
    LONG_SUIT = "long-suit"
    ENTRY = "entry"
    LEAD_AWAY = "lead-away"
    PLAY_HIGH = "play-high"
    KEEP_WINNER = "keep-winner"
    PLAY_LOW = "play-low"
    DRIVE_OUT = "drive-out"
    LEAVE_SUIT = "leave-suit"
    RIGHT_SUIT = "right-suit"
    REMOVE_EXIT = "remove-exit"
    SAFE_TRICK = "safe-trick"
    EXIT_CARD = "exit-card"
    EXIT = "exit"
    STRAND = "strand"
    RESCUE = "rescue"
    SHED = "shed"
    PARTNER_SHEDS = "partner-sheds"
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
    Theme.CROSS: phrase("Crossing to partner"),
    Theme.DROP: phrase("Dropping an honour"),
    Theme.ESCAPE: phrase("Avoiding a throw-in"),
    Theme.KEEP_OUT: phrase("Keeping an opponent off lead"),
    Theme.LONG_SUIT: phrase("Setting up a long suit"),
    Theme.ENTRY: phrase("Keeping an entry"),
    Theme.LEAD_AWAY: phrase("Not leading away from an honour"),
    Theme.PLAY_HIGH: phrase("Playing high enough"),
    Theme.KEEP_WINNER: phrase("Keeping a winner"),
    Theme.PLAY_LOW: phrase("Saving a high card"),
    Theme.DRIVE_OUT: phrase("Driving out a stopper"),
    Theme.LEAVE_SUIT: phrase("Leaving a suit alone"),
    Theme.RIGHT_SUIT: phrase("Playing on the right suit"),
    Theme.REMOVE_EXIT: phrase("Removing an opponent's exit"),
    Theme.SAFE_TRICK: phrase("Taking a trick while it is safe"),
    Theme.EXIT_CARD: phrase("Keeping an exit card"),
    Theme.SHED: phrase("Shedding a dangerous card"),
    Theme.EXIT: phrase("Getting off lead"),
    Theme.STRAND: phrase("Leaving an opponent on lead"),
    Theme.RESCUE: phrase("Taking partner off lead"),
    Theme.PARTNER_SHEDS: phrase("Letting partner shed a card"),
    Theme.RIGHT_LEADER: phrase("Putting the right hand on lead"),
    Theme.LOW_CARD: phrase("Keeping a low card"),
    Theme.NO_DISCARD: phrase("Giving no discard"),
    Theme.STAY_UNDER: phrase("Staying under"),
    Theme.LEAD_LOW: phrase("Leading low to an opponent's high card"),
}


@dataclass(frozen=True, slots=True)
class Held:
    """Cards by their holders, as in "North's ♣9 and ♣7"."""

    plays: tuple[tuple[Seat, Card], ...]

    def in_words(self, reader: Reader, form: str = "") -> str:
        by_seat: dict[Seat, list[Card]] = {}
        for seat, card in self.plays:
            by_seat.setdefault(seat, []).append(card)
        each = (
            phrase("{seat}'s {cards}", seat=seat, cards=from_the_top(cards))
            for seat, cards in by_seat.items()
        )
        return reader.write(all_of(each))


@dataclass(frozen=True, slots=True)
class Finding:
    """A sentence, and the number of the last trick that one must see to follow it.

    A theme that is about the tricks of one `suit` names it. The others are about the lead.
    """

    text: Message | Joined
    last_trick: int = 0
    theme: Theme | None = None
    suit: Suit | None = None

    @property
    def facts(self) -> Mapping[str, object]:
        """What the sentence states, by the names of its fields."""
        return facts_of(self.text)

    @property
    def cards(self) -> list[Card]:
        """Those that the sentence names."""
        return list(dict.fromkeys(cards_in(self.text)))

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.write(titled(self.theme, self.text) if self.theme else self.text)


def titled(theme: Theme, text: Message | Joined) -> Message:
    return phrase("{theme}: {idea}", theme=theme, idea=text)


def found(theme: Theme, text: Message, *tricks: LineTrick, suit: Suit | None = None) -> Finding:
    return Finding(text, max(trick.number for trick in tricks), theme, suit)


def from_the_top(cards: Iterable[Card]) -> Joined:
    """The order in which equal winners happen to be played tells nothing."""
    return all_of(Hand.of(cards))


def winners(tricks: Iterable[LineTrick]) -> Held:
    return Held(tuple((trick.winner, trick.card) for trick in tricks))


def fate(line: BestLine, card: Card) -> Message:
    """What becomes of a card that takes no trick."""
    trick = line.played(card)
    fields = {"loser": card, "at": trick.number, "beater": winners([trick])}
    if card.suit is not trick.suit:
        return phrase("{loser} is discarded on {beater} at trick {at}", **fields)
    return phrase("{loser} falls under {beater} at trick {at}", **fields)


def facts_of(text: Message | Joined) -> dict[str, object]:
    """The fields of a sentence and of its clauses. A list is a tuple."""
    if isinstance(text, Joined):
        clauses = (each for each in text.items if isinstance(each, Message))
        return {name: fact for each in clauses for name, fact in facts_of(each).items()}
    facts: dict[str, object] = {}
    for name, field in text.fields.items():
        if isinstance(field, Message) or (
            isinstance(field, Joined) and any(isinstance(each, Message) for each in field.items)
        ):
            facts |= facts_of(field)
        elif isinstance(field, Held):
            facts[name] = field.plays
        else:
            facts[name] = field.items if isinstance(field, Joined) else field
    return facts


def cards_in(fact: object) -> Iterator[Card]:
    if isinstance(fact, Card):
        yield fact
    elif isinstance(fact, Message):
        yield from cards_in(tuple(fact.fields.values()))
    elif isinstance(fact, Joined):
        yield from cards_in(fact.items)
    elif isinstance(fact, Held):
        yield from cards_in(fact.plays)
    elif isinstance(fact, tuple):
        for part in fact:
            yield from cards_in(part)
