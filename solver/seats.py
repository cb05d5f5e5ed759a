"""The four seats, the sides that they form, and counts of tricks."""

from __future__ import annotations

from typing import NamedTuple, NoReturn

from whistsolver.language.vocabulary import SEATS, SWEDISH_SEATS
from whistsolver.notation.typed_text import check_language, tidy

from .errors import NotationError, quoted
from .language import Reader, phrase
from .spelling import Spelled


class Side(Spelled):
    """A partnership."""

    NS = 0
    EW = 1

    @property
    def other(self) -> Side:
        return Side.EW if self is Side.NS else Side.NS

    @property
    def full_name(self) -> str:
        return "North-South" if self is Side.NS else "East-West"

    def in_words(self, reader: Reader, form: str = "") -> str:
        """The form "letter" gives NS."""
        if reader.place is not None and form != "letter":
            is_own = _SEATS[reader.place].side is self
            return reader.say("your side") if is_own else reader.say("the other side")
        seats = (reader.write(seat, form) for seat in Seat if seat.side is self)
        return ("" if form == "letter" else "-").join(seats)

    def __str__(self) -> str:
        return self._name_


class Role(Spelled):
    """A side where one plays against three."""

    DECLARER = 0
    DEFENCE = 1

    @property
    def other(self) -> Role:
        return Role.DEFENCE if self is Role.DECLARER else Role.DECLARER

    @property
    def full_name(self) -> str:
        return f"the {self}"

    def in_words(self, reader: Reader, form: str = "") -> str:
        """The form "letter" drops the article."""
        if self is Role.DECLARER:
            return reader.say("declarer") if form == "letter" else reader.say("the declarer")
        return reader.say("defence") if form == "letter" else reader.say("the defence")

    def __str__(self) -> str:
        return self._name_.lower()


Team = Side | Role


class Seat(Spelled):
    """A place at the table. Iteration goes clockwise from North."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @classmethod
    def parse(cls, text: Seat | str, lang: str | None = None) -> Seat:
        """Read "W", "west", "V" or "väst". No name means two seats, whatever the language."""
        if isinstance(text, Seat):
            return text
        check_language(lang)
        seat = SEATS.get(tidy(text).strip())
        if seat is None:
            raise NotationError(
                phrase("{text} is not a seat. Use N, E, S or W.", text=quoted(text))
            )
        return _SEATS[seat]

    def after(self, steps: int) -> Seat:
        """The seat that many places clockwise."""
        return _SEATS[(self._value_ + steps) % 4]

    @property
    def left(self) -> Seat:
        return self.after(1)

    @property
    def partner(self) -> Seat:
        return self.after(2)

    @property
    def right(self) -> Seat:
        return self.after(3)

    @property
    def side(self) -> Side:
        return Side.EW if self.value % 2 else Side.NS

    @property
    def full_name(self) -> str:
        return self.name.capitalize()

    def in_words(self, reader: Reader, form: str = "") -> str:
        """The form "letter" gives N."""
        if reader.place is not None and form != "letter":
            # Unlike "you", it takes the same verbs and genitive as any other seat.
            names = phrase("your hand"), phrase("Left"), phrase("Partner"), phrase("Right")
            return reader.write(names[(self.value - reader.place) % 4])
        name = SWEDISH_SEATS[self.value] if reader.swedish else self.full_name
        return name[0] if form == "letter" else name

    def __str__(self) -> str:
        return self._name_[0]

    def __repr__(self) -> str:
        return f"Seat.{self.name}"


_SEATS = tuple(Seat)


class Tricks(NamedTuple):
    """Tricks taken by each side."""

    ns: int
    ew: int

    @property
    def sides(self) -> tuple[Team, Team]:
        return Side.NS, Side.EW

    def of(self, side: Team) -> int:
        return self[self.sides.index(side)]

    def in_words(self, reader: Reader, form: str = "") -> str:
        return counts_in_words(self.sides, self, reader)

    def __str__(self) -> str:
        return f"NS {self.ns}, EW {self.ew}"


class ByRole(tuple[int, int]):
    """Turns a pair for the partnerships into one for the declarer and the defence."""

    __slots__ = ()

    @property
    def declarer(self) -> int:
        return self[0]

    @property
    def defence(self) -> int:
        return self[1]

    @property
    def sides(self) -> tuple[Team, Team]:
        return Role.DECLARER, Role.DEFENCE

    @property
    def ns(self) -> NoReturn:
        raise AttributeError("This game has no partnerships. Use .declarer and .defence.")

    ew = ns

    def _asdict(self) -> dict[str, int]:
        return {"declarer": self[0], "defence": self[1]}

    def __str__(self) -> str:
        return f"declarer {self[0]}, defence {self[1]}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}(declarer={self[0]}, defence={self[1]})"


class SoloTricks(ByRole, Tricks):  # type: ignore[misc]
    """Tricks taken by the declarer, and by the other three together."""

    __slots__ = ()


class BySeat(NamedTuple):
    """Each player's own tricks, or own points."""

    N: int
    E: int
    S: int
    W: int

    def of(self, seat: Seat | Team) -> int:
        return self[_SEATS.index(seat)]

    def net(self, seat: Seat | Team) -> float:
        """That player's own, less the mean of the other three."""
        return self.of(seat) - (sum(self) - self.of(seat)) / 3

    def plus(self, other: tuple[int, ...]) -> BySeat:
        return BySeat(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def in_words(self, reader: Reader, form: str = "") -> str:
        return counts_in_words(_SEATS, self, reader)

    def __str__(self) -> str:
        return ", ".join(f"{seat} {self.of(seat)}" for seat in Seat)


def counts_in_words(
    owners: tuple[Team | Seat, ...], counts: tuple[int, ...], reader: Reader
) -> str:
    pairs = zip(owners, counts, strict=True)
    return ", ".join(f"{reader.write(owner, 'letter')} {count}" for owner, count in pairs)
