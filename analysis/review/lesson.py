"""What a review opens with: the one or two cards or bids that mattered most."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from whistsolver import Card, Mode, Seat
from whistsolver.analysis.why.explain import Why
from whistsolver.games import Contract
from whistsolver.games.bids import spoken
from whistsolver.language import Message, Reader, counted, phrase

from .exact import BidVerdict, PlayVerdict, Review

if TYPE_CHECKING:
    from .luck import LuckVerdict

_SECOND_VERDICTS = {
    "mistake": phrase("By an estimate from that player's own view, it was a mistake."),
    "bad luck": phrase("By an estimate from that player's own view, it was only bad luck."),
}


@dataclass(frozen=True, slots=True)
class Lesson:
    """A `card` with its place among the plays, or else a `call`. `str` gives the English."""

    seat: Seat
    points_lost: int | None
    headline: Message
    reasons: tuple[object, ...]
    card: Card | None = None
    place: int | None = None
    call: str | None = None

    def in_words(self, reader: Reader, form: str = "") -> str:
        return " ".join(map(reader.write, [self.headline, *self.reasons]))

    def __str__(self) -> str:
        return self.in_words(Reader())


def lessons_of(
    review: Review,
    contract: Contract | None,
    bids: tuple[BidVerdict, ...],
    whys: Mapping[Card, Why],
    luck: Mapping[Card, LuckVerdict],
) -> list[Lesson]:
    """The costliest card, and the costlier of the next card and the worst bid, by points.

    Hindsight finds a dear bid in most hands, so two bids never crowd out the play.
    """
    costly = [play for play in review.plays if play.lost]
    costly.sort(key=lambda play: (play.points_lost or 0, play.lost), reverse=True)
    lessons = [
        _of_card(play, review, contract, whys.get(play.card), luck.get(play.card))
        for play in costly[:2]
    ]
    worst = max(bids, key=lambda bid: bid.points_lost, default=None)
    if worst and worst.points_lost:
        lessons.append(_of_bid(worst))
    return sorted(lessons, key=lambda lesson: lesson.points_lost or 0, reverse=True)[:2]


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


def _points(count: int) -> Message:
    return counted("{count:,} point", "{count:,} points", count)


def _of_card(
    play: PlayVerdict,
    review: Review,
    contract: Contract | None,
    why: Why | None,
    luck: LuckVerdict | None,
) -> Lesson:
    place = review.plays.index(play)
    headline = phrase(
        "Trick {number}: {cost}. {better} was better.",
        number=place // 4 + 1,
        cost=cost_of(play, review.position.mode, contract),
        better=why.better if why else play.better[0],
    )
    reasons: list[object] = [*why.reasons[:1]] if why else []
    if luck and luck.kind in _SECOND_VERDICTS:
        reasons.append(_SECOND_VERDICTS[luck.kind])
        reasons += [each for each in luck.reasons_for(play.card) if "than" in each.facts]
    seat = contract.player_of(play.seat) if contract else play.seat
    return Lesson(seat, play.points_lost, headline, tuple(reasons), play.card, place)


def _of_bid(bid: BidVerdict) -> Lesson:
    choice, side = bid.choice, bid.choice.seat.side
    headline = phrase(
        "The bidding: with all cards seen, {seat}'s {call} cost {points}. {better!c} was better.",
        seat=choice.seat,
        call=spoken(bid.call),
        points=_points(bid.points_lost),
        better=spoken(choice.best),
    )
    reasons = []
    for call in (choice.best, bid.call):
        if outcome := choice.outcomes.get(call):
            contract, tricks = outcome
            ending = (
                phrase("a spel bid by {seat}", seat=contract.bidder)
                if contract.bidder
                else phrase("a nollspel")
            )
            reasons.append(
                counted(
                    "After {call}, best bids and play end in {ending}, with {count} trick and "
                    "{points:+} for {side}.",
                    "After {call}, best bids and play end in {ending}, with {count} tricks and "
                    "{points:+} for {side}.",
                    tricks.of(side),
                    call=spoken(call),
                    ending=ending,
                    points=choice.scores[call].net(side),
                    side=side,
                )
            )
    return Lesson(choice.seat, bid.points_lost, headline, tuple(reasons), call=bid.call)
