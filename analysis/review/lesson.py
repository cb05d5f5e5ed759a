"""What a review has to teach: its mistakes, the costliest first."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from whistsolver import Card, Mode, Seat, Suit
from whistsolver.analysis.why.explain import Why
from whistsolver.games import Contract
from whistsolver.games.bids import spoken
from whistsolver.language import Message, Reader, counted, phrase

from .exact import BidVerdict, PlayVerdict, Review
from .topics import Situation, Topic, bears_out, topic_of
from .verdict import CallVerdict, LuckVerdict

MOST_LESSONS = 2


@dataclass(frozen=True, slots=True)
class Lesson:
    """A `card` with its place among the plays, or else a `call`. `str` gives the English.

    `points_lost` is with all hands seen. A mistake also has its `cost` on what its player knew.
    """

    seat: Seat
    points_lost: int | None
    headline: Message
    reasons: tuple[object, ...]
    card: Card | None = None
    place: int | None = None
    call: str | None = None
    cost: float | None = None
    topic: Topic | None = None

    def in_words(self, reader: Reader, form: str = "") -> str:
        return " ".join(map(reader.write, [self.headline, *self.reasons]))

    def __str__(self) -> str:
        return self.in_words(Reader())


def mistakes_of(
    review: Review,
    contract: Contract | None,
    bids: Iterable[BidVerdict],
    whys: Mapping[Card, Why],
    luck: Mapping[Card, LuckVerdict],
    calls: Iterable[CallVerdict],
) -> list[Lesson]:
    """The cards and bids that were clearly wrong on what their players knew."""
    lost = {bid.choice.seat: bid.points_lost for bid in bids}
    found = [_of_call(call, lost.get(call.seat)) for call in calls if call.kind == "mistake"]
    for place, play in enumerate(review.plays):
        if (verdict := luck.get(play.card)) and verdict.kind == "mistake":
            found.append(_of_mistake(place, review, contract, whys.get(play.card), verdict))
    return sorted(found, key=lambda lesson: lesson.cost or 0, reverse=True)


def losses_of(
    review: Review, contract: Contract | None, whys: Mapping[Card, Why], seats: Collection[Seat]
) -> list[Lesson]:
    """The cards that lost tricks with all hands seen, for a review that has no other verdicts.

    Hindsight finds a dear bid in most hands, and that teaches nothing.
    """
    costly = [play for play in review.plays if play.lost and player_of(play, contract) in seats]
    costly.sort(key=lambda play: (play.points_lost or 0, play.lost), reverse=True)
    return [_of_loss(play, review, contract, whys.get(play.card)) for play in costly]


def player_of(play: PlayVerdict, contract: Contract | None) -> Seat:
    return contract.player_of(play.seat) if contract else play.seat


def cost_of(play: PlayVerdict, mode: Mode, contract: Contract | None) -> Message:
    """Who played what, and at what price. In nollspel the price is tricks taken."""
    who = played_by(play, contract)
    if mode is Mode.NOLLSPEL:
        cost = counted(
            "{play} took {count} extra trick",
            "{play} took {count} extra tricks",
            play.lost,
            play=who,
        )
        if play.points_lost:
            return phrase("{cost} and cost {points}", cost=cost, points=_points(play.points_lost))
        return cost
    cost = counted("{play} cost {count} trick", "{play} cost {count} tricks", play.lost, play=who)
    if play.points_lost:
        return phrase("{cost}, {points}", cost=cost, points=_points(play.points_lost))
    return cost


def played_by(play: PlayVerdict, contract: Contract | None) -> Message:
    if contract and play.seat is contract.dummy:
        return phrase(
            "{seat} {card} from dummy", seat=contract.player_of(play.seat), card=play.card
        )
    return phrase("{seat} {card}", seat=play.seat, card=play.card)


def call_in_words(call: str) -> object:
    """The last word of an open auction may name the trumps."""
    return next((suit for suit in Suit if str(suit) == call), None) or spoken(call)


def _points(count: int) -> Message:
    return counted("{count:,} point", "{count:,} points", count)


def _about(cost: float) -> Message:
    if cost >= 10:
        return phrase("about {points:,} points", points=round(cost))
    return phrase("about {points:.1f} points", points=cost)


def _of_loss(
    play: PlayVerdict, review: Review, contract: Contract | None, why: Why | None
) -> Lesson:
    place = review.plays.index(play)
    headline = phrase(
        "Trick {number}: {cost}. {better} was better.",
        number=place // 4 + 1,
        cost=cost_of(play, review.position.mode, contract),
        better=why.better if why else play.better[0],
    )
    reasons = tuple(why.reasons[:1]) if why else ()
    return Lesson(player_of(play, contract), play.points_lost, headline, reasons, play.card, place)


def _of_mistake(
    place: int, review: Review, contract: Contract | None, why: Why | None, verdict: LuckVerdict
) -> Lesson:
    play, end = review.plays[place], review.position
    headline = phrase(
        "Trick {number}: {cost}. {better} was better.",
        number=place // 4 + 1,
        cost=phrase(
            "{play} cost {points}", play=played_by(play, contract), points=_about(verdict.cost)
        ),
        better=verdict.advised,
    )
    ideas = [each for each in verdict.reasons if "theme" in each.facts]
    reasons: list[object] = [*ideas[:1]]
    if why and why.themes and bears_out(why, play, verdict.advised):
        reasons = [why.reasons[0]]
    reasons += [each for each in verdict.reasons if "than" in each.facts][:1]
    if not play.lost:
        reasons.append(phrase("As the cards lay, it happened to lose nothing."))
    topic = topic_of(replace(end, played=end.played[:place]), play, verdict, why)
    seat, lost = player_of(play, contract), play.points_lost
    return Lesson(seat, lost, headline, (*reasons,), play.card, place, None, verdict.cost, topic)


def _of_call(verdict: CallVerdict, points_lost: int | None) -> Lesson:
    headline = phrase(
        "The bidding: {seat}'s {call} cost {points}. {better!c} was better.",
        seat=verdict.seat,
        call=call_in_words(verdict.call),
        points=_about(verdict.cost),
        better=call_in_words(verdict.advised),
    )
    reason = phrase("That is an average over all the ways in which the other cards could lie.")
    return Lesson(
        verdict.seat,
        points_lost,
        headline,
        (reason,),
        call=verdict.call,
        cost=verdict.cost,
        topic=Situation.BIDDING,
    )
