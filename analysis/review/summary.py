"""How well someone played over an evening or a season, and what they keep getting wrong."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from math import hypot, sqrt
from statistics import fmean, stdev

from whistsolver import Seat, WhistError
from whistsolver.analysis.formats.tags import players_in
from whistsolver.analysis.solving.picking import Faulty
from whistsolver.analysis.solving.start import Dealt
from whistsolver.errors import quoted
from whistsolver.games import Game
from whistsolver.language import Reader, joined, phrase, phrase_in

from .lesson import Lesson, player_of
from .report import Report
from .topics import Topic
from .verdict import CallVerdict, LuckVerdict, unit_of

# With fewer hands, a level is little more than a guess.
FEW_HANDS = 8
_MOST_NAMES_LISTED = 12


class Grade(Enum):
    """A level of play. `str` gives its code, and a reader its name."""

    EXPERT = "expert"
    STRONG = "strong"
    CLUB = "club player"
    CASUAL = "casual player"
    BEGINNER = "beginner"

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.write(_GRADES[self][1])

    def __str__(self) -> str:
        return self.value


# The most that a seat of each level loses in a hand. `benchmarks.strength.coach` has the players.
_GRADES = {
    Grade.EXPERT: (0.2, phrase_in("level", "expert")),
    Grade.STRONG: (0.5, phrase_in("level", "strong")),
    Grade.CLUB: (1.2, phrase_in("level", "club player")),
    Grade.CASUAL: (2.4, phrase_in("level", "casual player")),
    Grade.BEGINNER: (float("inf"), phrase_in("level", "beginner")),
}


@dataclass(frozen=True, slots=True)
class JudgedHand:
    """One player's part in a hand. A name may stand for several `seats`, whose costs add up."""

    game: Game
    seats: int
    decisions: int
    cost: float
    error: float
    luck: float
    mistakes: tuple[Lesson, ...]
    board: str | None = None
    file: str | None = None


@dataclass(frozen=True, slots=True)
class Weakness:
    """The mistakes under one `topic`, their `cost` together, and the `worst`, in hand `place`."""

    topic: Topic
    mistakes: int
    cost: float
    worst: Lesson
    place: int


@dataclass(frozen=True, slots=True)
class PlayerSummary:
    """A player's `hands` in one game. `cost` and `luck` are points a hand."""

    hands: tuple[JudgedHand, ...]

    @property
    def game(self) -> Game:
        return self.hands[0].game

    @property
    def decisions(self) -> int:
        return sum(hand.decisions for hand in self.hands)

    @property
    def mistakes(self) -> int:
        return sum(len(hand.mistakes) for hand in self.hands)

    @property
    def cost(self) -> float:
        """Every choice counts with its sign, so that the noise in the small ones cancels."""
        return fmean(hand.cost for hand in self.hands)

    @property
    def error(self) -> float:
        """From how the hands differ, but never less than that of the estimates themselves."""
        count = len(self.hands)
        spread = stdev(hand.cost for hand in self.hands) / sqrt(count) if count > 1 else 0
        return max(spread, hypot(*(hand.error for hand in self.hands)) / count)

    @property
    def luck(self) -> float:
        return fmean(hand.luck for hand in self.hands)

    @property
    def level(self) -> Grade:
        cost = self.cost / fmean(hand.seats for hand in self.hands) / unit_of(self.game)
        return next(grade for grade, (most, _) in _GRADES.items() if cost <= most)

    @property
    def weaknesses(self) -> list[Weakness]:
        """The costliest first."""
        by_topic: dict[Topic, list[tuple[float, int, Lesson]]] = {}
        for place, hand in enumerate(self.hands):
            for mistake in hand.mistakes:
                assert mistake.topic is not None
                by_topic.setdefault(mistake.topic, []).append((mistake.cost or 0, place, mistake))
        found = []
        for topic, each in by_topic.items():
            _, place, worst = max(each, key=lambda one: one[0])
            found.append(Weakness(topic, len(each), sum(one[0] for one in each), worst, place))
        return sorted(found, key=lambda weakness: weakness.cost, reverse=True)


def judged_hand(
    report: Report, seats: Collection[Seat], board: str | None = None, file: str | None = None
) -> JudgedHand | None:
    """None if those seats made no bid and had no choice, or if the review was stopped."""
    if not (report.deal_luck and report.review and report.contract):
        return None
    calls = [call for call in report.calls if call.seat in seats]
    choices: list[CallVerdict | LuckVerdict] = [call for call in calls if not call.is_forced]
    choices += (
        report.luck[play.card]
        for play in report.review.plays
        if play.card in report.luck and player_of(play, report.contract) in seats
    )
    if not (choices or calls):
        return None
    return JudgedHand(
        report.contract.game,
        len(seats),
        len(choices),
        sum(choice.cost for choice in choices),
        hypot(*(choice.error for choice in choices)),
        fmean(report.deal_luck[seat] for seat in seats),
        tuple(mistake for mistake in report.mistakes if mistake.seat in seats),
        board,
        file,
    )


def by_game(hands: Iterable[JudgedHand]) -> list[PlayerSummary]:
    """The points of different games do not add up. The game that was played most comes first."""
    games: dict[str, list[JudgedHand]] = {}
    for hand in hands:
        games.setdefault(hand.game.name, []).append(hand)
    return [PlayerSummary(tuple(each)) for each in sorted(games.values(), key=len, reverse=True)]


def summarise(reports: Iterable[Report], seat: Seat | str) -> list[PlayerSummary]:
    """A seat's summary for each game among the reports, the most played first."""
    seats = [Seat.parse(seat)]
    return by_game(filter(None, (judged_hand(report, seats) for report in reports)))


def seats_named(players: Mapping[Seat, str], name: str) -> frozenset[Seat]:
    """Capitals and spaces do not matter."""
    wanted = name.casefold().split()
    return frozenset(seat for seat, own in players.items() if own.casefold().split() == wanted)


@dataclass(slots=True)
class Coach:
    """Follows a `seat`, or a `player` wherever they sit, or else all four seats."""

    seat: Seat | None = None
    player: str | None = None
    _hands: dict[Seat | str, list[JudgedHand]] = field(default_factory=dict)

    def seats_in(self, dealt: Dealt) -> frozenset[Seat]:
        return frozenset().union(*self._followed(dealt).values())

    def own_deals(self, deals: Iterable[Dealt | Faulty]) -> Iterable[Dealt | Faulty]:
        """Those that the player had a part in. A name that is nowhere is refused."""
        names: dict[str, None] = {}
        is_found = self.player is None
        for dealt in deals:
            if isinstance(dealt, Faulty):
                yield dealt
            elif self.seats_in(dealt):
                is_found = True
                yield dealt
            elif len(names) < _MOST_NAMES_LISTED:
                names |= dict.fromkeys(
                    players_in(dealt.record.tags if dealt.record else {}).values()
                )
        if is_found:
            return
        if not names:
            raise WhistError(phrase("The records name no players. Give a seat instead."))
        raise WhistError(
            phrase(
                "Nobody is called {name} in these records. They have {names}.",
                name=quoted(self.player),
                names=joined(map(quoted, names)),
            )
        )

    def note(self, dealt: Dealt, report: Report) -> None:
        for who, seats in self._followed(dealt).items():
            if hand := judged_hand(report, seats, dealt.board, dealt.file):
                self._hands.setdefault(who, []).append(hand)

    @property
    def summaries(self) -> dict[Seat | str, list[PlayerSummary]]:
        everyone: list[Seat | str] = [*Seat] if self.player is None else [self.player]
        return {who: by_game(self._hands[who]) for who in everyone if who in self._hands}

    def _followed(self, dealt: Dealt) -> dict[Seat | str, frozenset[Seat]]:
        if self.player is not None:
            return {
                self.player: seats_named(
                    players_in(dealt.record.tags if dealt.record else {}), self.player
                )
            }
        return {seat: frozenset([seat]) for seat in Seat if self.seat in (None, seat)}
