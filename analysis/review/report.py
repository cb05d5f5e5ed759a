"""The whole review of a board: its cards, its bids, its claim and the second verdicts."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from whistsolver import BySeat, Card, Mode, SearchStopped, Seat, Solver, Tricks
from whistsolver.analysis.formats import Board
from whistsolver.analysis.formats.play import ends_in_claim
from whistsolver.analysis.formats.result import final_tricks, tricks_for
from whistsolver.analysis.formats.tags import signals_of
from whistsolver.analysis.knowledge.signals import check_signals
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.start import Dealt, Play, Start, Step, start_as_played
from whistsolver.analysis.why.explain import Why, explain_card
from whistsolver.analysis.why.what_if import WHAT_IF_MB
from whistsolver.deal import is_whole
from whistsolver.games import Contract, Score
from whistsolver.search.deadline import Deadline
from whistsolver.search.habits import Signals

from .exact import BidVerdict, Review, review_bids, review_play
from .lesson import MOST_LESSONS, Lesson, losses_of, mistakes_of, player_of
from .verdict import CallVerdict, LuckVerdict

EVERY_SEAT = frozenset(Seat)


class Claim(NamedTuple):
    """A recorded result: the declarer's tricks, and each seat's where they score apart."""

    declarers: int
    by_seat: BySeat | None = None
    ends_play: bool = True

    @classmethod
    def of(cls, record: Board) -> Claim | None:
        if record.contract is None or record.result is None:
            return None
        final = final_tricks(record, record.contract)
        return cls(
            record.result, final if isinstance(final, BySeat) else None, ends_in_claim(record)
        )


@dataclass(frozen=True, slots=True)
class Report:
    """A review with all that goes with it. A `stop` may have come before any part of it.

    `claim` is the recorded result, where the cards played do not give it. A deal that was passed
    out has no review. `whys` explain the cards that cost tricks. `luck` and `calls` judge the cards
    and bids of `seats` on what their players knew. Once they are all there, so is `deal_luck`.
    """

    contract: Contract | None
    review: Review | None = None
    bids: tuple[BidVerdict, ...] = ()
    luck: Mapping[Card, LuckVerdict] = field(default_factory=dict)
    stop: BaseException | None = None
    claim: Tricks | None = None
    claim_by_seat: BySeat | None = None
    claim_ends_play: bool = False
    whys: Mapping[Card, Why] = field(default_factory=dict)
    calls: tuple[CallVerdict, ...] = ()
    seats: frozenset[Seat] = EVERY_SEAT
    deal_luck: Mapping[Seat, float] = field(default_factory=dict)

    def __repr__(self) -> str:
        bids = [
            f"{bid.choice.seat} {bid.call}: points_lost {bid.points_lost}"
            for bid in self.bids
            if bid.points_lost
        ]
        luck = [f"{card}: {each.kind}" for card, each in self.luck.items() if each.kind != "good"]
        parts = [self.contract, *bids, self.review, *luck]
        return "Report: " + "\n".join(str(part) for part in parts if part)

    @property
    def lessons(self) -> list[Lesson]:
        """The two costliest mistakes or, if nothing was judged so, the cards that lost most."""
        if self.review is None or self.is_judged:
            return self.mistakes[:MOST_LESSONS]
        return losses_of(self.review, self.contract, self.whys, self.seats)[:MOST_LESSONS]

    @property
    def mistakes(self) -> list[Lesson]:
        """The costliest first."""
        if self.review is None:
            return []
        return mistakes_of(self.review, self.contract, self.bids, self.whys, self.luck, self.calls)

    @property
    def is_judged(self) -> bool:
        """Whether it has verdicts on what the players knew."""
        return bool(self.luck or self.calls or self.deal_luck)

    @property
    def modes(self) -> set[Mode]:
        return {self.review.position.mode} if self.review else set()

    @property
    def is_passed_out(self) -> bool:
        return self.contract is not None and not self.contract.is_played

    @property
    def claim_score(self) -> Score | None:
        if self.claim and self.contract and self.contract.has_score:
            return self.contract.score(self.claim)
        return None

    @property
    def overclaimed(self) -> int | None:
        """The tricks that a claim gives the declarer beyond best play from where it was made."""
        review, declarer = self.review, self.contract and self.contract.bidder
        if not (self.claim and self.claim_ends_play and declarer and review):
            return None
        side = review.position.rules.side_of(declarer)
        return self.claim.of(side) - review.tricks.of(side)

    @property
    def losses(self) -> dict[Seat, tuple[int, int]]:
        """The tricks and the points that each player's cards cost. Dummy's are the declarer's."""
        contract = self.contract
        lost = {seat: (0, 0) for seat in Seat if not contract or seat is not contract.dummy}
        for play in self.review.plays if self.review else ():
            tricks, points = lost[player := player_of(play, contract)]
            lost[player] = tricks + play.lost, points + (play.points_lost or 0)
        return lost

    @property
    def seat_scores(self) -> BySeat | None:
        """The score of a finished hand in which each plays for themselves."""
        contract, end = self.contract, self.review and self.review.position
        if not (contract and contract.has_score and end and is_whole(end.deal)):
            return None
        if not contract.game.is_solo or (self.claim and not self.claim_by_seat):
            return None
        taken = self.claim_by_seat or (end.tricks_by_seat if end.is_over else None)
        points = contract.settle(taken) if taken else None
        return points if isinstance(points, BySeat) else None


def review_dealt(
    solver: Solver,
    dealt: Dealt,
    setup: Setup,
    play: Play,
    deadline: Deadline,
    luck_mb: int,
    step: Step = lambda: None,
    signals: Signals | None = None,
    why_mb: int = WHAT_IF_MB,
    seats: Collection[Seat] = EVERY_SEAT,
) -> Report:
    """Review a board as it was played, or with the cards of `play` or other `signals`."""
    start = start_as_played(dealt, setup, play)
    if start.contract and not start.contract.is_played:
        return Report(start.contract)
    claim = _claim_in(start, dealt.record) if dealt.record and not play.played else None
    if signals is None:
        signals = signals_of(dealt.record) if dealt.record and luck_mb else Signals.NONE
    return review_start(
        solver, start, claim, deadline, luck_mb, step, signals=signals, why_mb=why_mb, seats=seats
    )


def review_start(
    solver: Solver,
    start: Start,
    claim: Claim | None,
    deadline: Deadline,
    luck_mb: int,
    step: Step,
    on_exact: Callable[[Report], object] = lambda _: None,
    signals: Signals = Signals.NONE,
    why_mb: int = WHAT_IF_MB,
    seats: Collection[Seat] = EVERY_SEAT,
    exact_bids: bool = True,
) -> Report:
    """The second verdicts get `luck_mb` beside the solver's tables, and 0 leaves them out.

    `on_exact` is given the report before those. `step` is called for each card, in both passes:
    in the first, a costly card counts once it is explained.
    The explanations get `why_mb`, and give it back before the second verdicts. Both are only for
    `seats`. A summary can do without `exact_bids`, which are the slowest of what is exact.
    """
    check_signals(start.game, signals)
    end, contract = start.position, start.contract
    # The cards of a deal that was passed out can still be tried, for tricks alone.
    contract = contract if contract and contract.is_played else None
    report = Report(contract, seats=frozenset(seats))
    if claim and contract and contract.bidder and is_whole(end.deal):
        tricks = tricks_for(contract, claim.declarers)
        if not (end.is_over and tricks == end.tricks_won):
            report = replace(
                report,
                claim=tricks,
                claim_by_seat=claim.by_seat,
                claim_ends_play=claim.ends_play and bool(end.played) and not end.is_over,
            )
    try:
        found = review_play(
            end,
            contract,
            solver=solver,
            timeout=deadline,
            on_play=lambda play: None if play.lost else step(),
            standing=start.standing,
        )
        report = replace(report, review=found)
        # The proofs of the play are still in the table, until the bids ask about the other mode.
        for place, play in enumerate(found.plays):
            if play.lost and player_of(play, contract) in seats:
                why = explain_card(
                    replace(end, played=end.played[:place]),
                    play.card,
                    declarer=start.declarer,
                    solver=solver,
                    timeout=deadline,
                    memory_mb=why_mb,
                )
                report = replace(report, whys={**report.whys, play.card: why})
            if play.lost:
                step()
        if contract and exact_bids:
            bids = review_bids(end.deal, contract, solver=solver, timeout=deadline)
            report = replace(report, bids=bids)
        on_exact(report)
        if luck_mb:
            for so_far in _judged(report, solver, signals, luck_mb, deadline, step):
                report = so_far
    except (SearchStopped, KeyboardInterrupt) as stop:
        return replace(report, stop=stop)
    return report


def _judged(
    report: Report, solver: Solver, signals: Signals, memory_mb: int, deadline: Deadline, step: Step
) -> Iterator[Report]:
    """The report after each verdict on what a player knew, so that a stop loses none."""
    # These load numpy, which an exact review should not wait for.
    from whistsolver.analysis.knowledge.from_deal import follows_from

    from .calls import judge_calls
    from .deal_luck import luck_of
    from .luck import CardJudge

    review, contract, seats = report.review, report.contract, report.seats
    if not (review and contract and contract.has_score and follows_from(review.position, contract)):
        return
    deal, judge = review.position.deal, CardJudge(solver.threads, memory_mb, deadline)
    for play, verdict in judge.plays(review, contract, seats, signals):
        if verdict:
            yield (report := replace(report, luck={**report.luck, play.card: verdict}))
        step()
    lost = {bid.choice.seat for bid in report.bids if bid.points_lost}
    for call in judge_calls(deal, contract, seats, solver.threads, deadline):
        judged = replace(call, has_lost=call.seat in lost)
        yield (report := replace(report, calls=(*report.calls, judged)))
    yield replace(report, deal_luck=luck_of(deal, contract, solver, deadline))


def _claim_in(start: Start, record: Board) -> Claim | None:
    """A recorded result counts unless the user's choices have made it another hand."""
    now, then = start.contract, record.contract
    if now is None or then is None:
        return None
    asked = now.bidder, now.trump, start.position.leader
    return Claim.of(record) if asked == (then.bidder, record.trump, record.leader) else None
