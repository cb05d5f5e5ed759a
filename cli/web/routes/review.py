"""The route that judges every card of a played hand."""

from __future__ import annotations

from functools import partial
from itertools import count
from typing import Literal

from whistsolver import BySeat, Seat
from whistsolver.analysis.documents.document import Document, always, at
from whistsolver.analysis.documents.review import PlayVerdictJson, ReviewJson, SummaryJson
from whistsolver.analysis.documents.shared import Seats, TricksJson
from whistsolver.analysis.knowledge.signals import check_signals
from whistsolver.analysis.review.report import Claim, Report, review_start
from whistsolver.analysis.review.summary import summarise
from whistsolver.analysis.solving.start import Start, remarks_on
from whistsolver.cli.web.asking import Asker, Slot, StoppedEvent, Streamed, Tell
from whistsolver.cli.web.models.requests import read_signals, read_start, topic_of
from whistsolver.cli.web.models.shared import ContractModel, MomentModel, RemarkModel, Word
from whistsolver.language import Reader
from whistsolver.search.habits import Signals


class ReviewRequest(MomentModel, kw_only=True):
    """Without a `seat`, all four are judged."""

    seat: Word | None = None


class ValuedPlay(PlayVerdictJson):
    """`tricks` is the result of best play after this card."""

    tricks: TricksJson


def _remarks(report: Report) -> dict[str, object]:
    assert report.review is not None
    played, best = report.review.tricks, report.review.best_tricks
    ends = {"result": report.claim or played, "best_play": best, "claim": played}
    return {name: remarks_on(report.contract, tricks) for name, tricks in ends.items()}


class ReportEvent(ReviewJson):
    """The review: "exact" without the second verdicts, then "done" with them.

    If the time runs out, a second "exact" has those that were made.
    """

    event: Literal["exact", "done"]
    plays: list[ValuedPlay]
    taken: Seats = at("review.position.tricks_by_seat")
    mode: str = at("review.position.mode")
    trump: str | None = at("review.position.trump")
    contract: ContractModel | None
    remarks: dict[str, list[RemarkModel]] = at(_remarks)
    summary: dict[str, SummaryJson]


class ProgressEvent(Document):
    """`share` rises from 0 to 1 over the whole review, and is a half at "exact"."""

    event: Literal["progress"] = always("progress")
    share: float


Event = ProgressEvent | ReportEvent | StoppedEvent


def review(asked: ReviewRequest, asker: Asker) -> Streamed[Event]:
    """What each card and bid cost, and then whether it was a mistake or bad luck."""
    start = read_start(asked)
    check_signals(start.game, signals := read_signals(asked.signals))
    seats = [Seat.parse(asked.seat)] if asked.seat else list(Seat)
    work = partial(_review, start, _claim(asked, start), signals, seats, asker.reader)
    return Streamed(work, topic_of(start))


def _claim(asked: MomentModel, start: Start) -> Claim | None:
    if asked.result is None or (start.position.is_over and not asked.ruling):
        return None
    return Claim(asked.result, BySeat(**asked.taken) if asked.taken else None)


def _review(
    start: Start,
    claim: Claim | None,
    signals: Signals,
    seats: list[Seat],
    reader: Reader,
    slot: Slot,
    tell: Tell[Event],
) -> None:
    steps = count(1)
    report = review_start(
        slot.solver,
        start,
        claim,
        slot.deadline,
        slot.memory_mb,
        lambda: tell(ProgressEvent(share=next(steps) / (2 * len(start.position.played)))),
        lambda exact: tell(_report_event("exact", exact, reader)),
        signals,
        slot.memory_mb,
        seats,
    )
    if report.stop and report.is_judged:
        tell(_report_event("exact", report, reader))
    tell(StoppedEvent() if report.stop else _report_event("done", report, reader))


def _report_event(event: Literal["exact", "done"], report: Report, reader: Reader) -> ReportEvent:
    plays = ValuedPlay.each_in(report, reader)
    judged = (seat for seat in Seat if seat in report.seats)
    summary = {seat: each for seat in judged for each in summarise([report], seat)}
    return ReportEvent(report, reader, event=event, plays=plays, summary=summary)
