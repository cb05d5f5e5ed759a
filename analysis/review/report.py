"""The whole review of a board: its cards, its bids, its claim and the second verdicts."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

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

from .exact import BidVerdict, PlayVerdict, Review, review_bids, review_play
from .lesson import Lesson, lessons_of

if TYPE_CHECKING:
    from .luck import LuckVerdict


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
    out has no review. `whys` explain the cards that cost tricks.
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

    def __repr__(self) -> str:
        bids = [
            f"{bid.choice.seat} {bid.call}: points_lost {bid.points_lost}"
            for bid in self.bids
            if bid.points_lost
        ]
        luck = [f"{card}: {verdict.kind}" for card, verdict in self.luck.items()]
        parts = [self.contract, *bids, self.review, *luck]
        return "Report: " + "\n".join(str(part) for part in parts if part)

    @property
    def lessons(self) -> list[Lesson]:
        """The one or two cards or bids that mattered most."""
        if self.review is None:
            return []
        return lessons_of(self.review, self.contract, self.bids, self.whys, self.luck)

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


def player_of(play: PlayVerdict, contract: Contract | None) -> Seat:
    return contract.player_of(play.seat) if contract else play.seat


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
) -> Report:
    """Review a board as it was played, or with the cards of `play` or other `signals`."""
    start = start_as_played(dealt, setup, play)
    if start.contract and not start.contract.is_played:
        return Report(start.contract)
    claim = _claim_in(start, dealt.record) if dealt.record and not play.played else None
    if signals is None:
        signals = signals_of(dealt.record) if dealt.record and luck_mb else Signals.NONE
    return review_start(
        solver, start, claim, deadline, luck_mb, step, signals=signals, why_mb=why_mb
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
) -> Report:
    """The second verdicts get `luck_mb` beside the solver's tables, and 0 leaves them out.

    `on_exact` is given the report before those. `step` is called for each card, in both passes:
    in the first, a costly card counts once it is explained.
    The explanations get `why_mb`, and give it back before the second verdicts.
    """
    check_signals(start.game, signals)
    end, contract = start.position, start.contract
    # The cards of a deal that was passed out can still be tried, for tricks alone.
    contract = contract if contract and contract.is_played else None
    report = Report(contract)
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
            if play.lost:
                why = explain_card(
                    replace(end, played=end.played[:place]),
                    play.card,
                    declarer=start.declarer,
                    solver=solver,
                    timeout=deadline,
                    memory_mb=why_mb,
                )
                report = replace(report, whys={**report.whys, play.card: why})
                step()
        if contract:
            bids = review_bids(end.deal, contract, solver=solver, timeout=deadline)
            report = replace(report, bids=bids)
        on_exact(report)
        if luck_mb and contract and any(play.lost for play in found.plays):
            # This loads numpy, which an exact review should not wait for.
            from .luck import review_luck

            luck = review_luck(
                found,
                contract,
                signals=signals,
                threads=solver.threads,
                memory_mb=luck_mb,
                timeout=deadline,
                on_play=lambda _: step(),
            )
            report = replace(report, luck=luck)
    except (SearchStopped, KeyboardInterrupt) as stop:
        return replace(report, stop=stop)
    return report


def _claim_in(start: Start, record: Board) -> Claim | None:
    """A recorded result counts unless the user's choices have made it another hand."""
    now, then = start.contract, record.contract
    if now is None or then is None:
        return None
    asked = now.bidder, now.trump, start.position.leader
    return Claim.of(record) if asked == (then.bidder, record.trump, record.leader) else None
