"""Playing a duplicate match: in parallel, and from where its file left off."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack, closing

from whistsolver.analysis.jobs.workers import as_finished
from whistsolver.analysis.players.players import PlayerError
from whistsolver.language import phrase
from whistsolver.search.limits import thread_count, whole_number

from .match import DealResult, Match, play_fixture
from .match_file import open_match
from .result import MatchResult

MOST_DEALS = 1_000_000


class MatchInterrupted(KeyboardInterrupt):
    """Ctrl-C was pressed. `result` covers the deals that were finished."""

    def __init__(self, result: MatchResult) -> None:
        super().__init__()
        self.result = result


def play_match(
    match: Match,
    deals: int,
    *,
    workers: int | None = None,
    out: str | os.PathLike[str] | None = None,
    executor: Executor | None = None,
    on_deal: Callable[[DealResult], object] | None = None,
) -> MatchResult:
    """Play `deals` in each series, but for those that the file `out` already has.

    `workers` (one for each core by default) are processes, so a script that calls this needs
    Python's usual `if __name__ == "__main__"`. With an `executor`, it is how many that has.
    `on_deal` is given every deal that counts, starting with those from the file.
    """
    whole_number("deals", deals, MOST_DEALS)
    workers = workers if executor and workers else thread_count(workers)
    # A wrong name should fail before a file is made or a worker started.
    match.check_players()
    results: dict[tuple[str, int], DealResult] = {}

    def count(result: DealResult) -> None:
        key = result.series, result.number
        if 0 <= result.number < deals and key not in results:
            results[key] = result
            if on_deal:
                on_deal(result)

    try:
        with ExitStack() as stack:
            file = None if out is None else stack.enter_context(open_match(out, match))
            for result in file.results if file else ():
                count(result)
            to_play = (f for f in match.fixtures(deals) if (f.series, f.number) not in results)
            workers = min(workers, deals * len(match.series) - len(results))
            finished = as_finished(play_fixture, to_play, workers, executor)
            for result in stack.enter_context(closing(finished)):
                if file:
                    file.add(result)
                count(result)
    except KeyboardInterrupt:
        raise MatchInterrupted(MatchResult.of(match, results.values())) from None
    except BrokenExecutor as error:
        raise PlayerError(
            phrase(
                "A worker died while {a} played {b}. "
                "A player may have crashed it, or memory may have run out.",
                a=match.a,
                b=match.b,
            )
        ) from error
    return MatchResult.of(match, results.values())
