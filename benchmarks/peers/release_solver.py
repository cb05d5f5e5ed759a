"""The solver of any release of whistsolver, which runs on one thread in a process of its own.

That process runs this file, and so uses nothing but what every release makes public. It reads a
JSON question a line, and answers each with the result and what it cost.
"""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

from whistsolver import Position, SearchTimeout, Solver
from whistsolver.analysis import SeatView, advise_card


class Reply(NamedTuple):
    """`answer` is None after a timeout. `peak_mb` is the process's so far, and needs Linux."""

    answer: object
    seconds: float
    nodes: int
    peak_mb: int


Ask = Callable[[dict[str, Any]], Reply]


@contextmanager
def release(python: str) -> Iterator[Ask]:
    """A way to ask the release that the interpreter `python` has installed."""
    pipe = subprocess.PIPE
    with subprocess.Popen([python, __file__], stdin=pipe, stdout=pipe, text=True) as process:

        def ask(question: dict[str, Any]) -> Reply:
            assert process.stdout
            print(json.dumps(question), file=process.stdin, flush=True)
            if not (line := process.stdout.readline()):
                raise RuntimeError(f"{python} ended without an answer to {question}.")
            return Reply(*json.loads(line))

        try:
            yield ask
        finally:
            process.kill()


def _work(solver: Solver, question: dict[str, Any]) -> Callable[[], object]:
    """A call that answers the question, with the reading done already."""
    if "position" in question:
        position = Position.parse(question["position"])
        return lambda: solver.tricks(position)
    if "view" in question:
        view = SeatView.from_text(**question["view"])

        def hint() -> object:
            found = advise_card(view, plain=True, samples=question["samples"], threads=1)
            return {str(card): round(outlook.tricks, 6) for card, outlook in found.cards.items()}

        return hint
    deal, timeout = question["deal"], question.get("timeout")
    return lambda: [
        {str(seat): tricks.ns for seat, tricks in found.items()}
        for found in (solver.by_leader(deal, trump=t, timeout=timeout) for t in question["trumps"])
    ]


def _reply(solver: Solver, question: dict[str, Any]) -> Reply:
    work, nodes, started = _work(solver, question), solver.nodes, process_time()
    solver.clear()
    try:
        answer = work()
    except SearchTimeout:
        answer = None
    seconds = process_time() - started
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return Reply(answer, seconds, solver.nodes - nodes, int(peak) // 1024)


if __name__ == "__main__":
    one_thread = Solver(threads=1)
    for line in sys.stdin:
        print(json.dumps(_reply(one_thread, json.loads(line))), flush=True)
