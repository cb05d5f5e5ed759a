"""The hints of any release of whistsolver, which runs in a process of its own.

That process runs this file, and so uses nothing but what the releases make public. It reads a JSON
question a line, and answers each. Its clock is the processor time that it gets, so that other work
on the machine takes no thought from it.
"""

from __future__ import annotations

import atexit
import json
import subprocess
import sys
import time
from functools import cache
from typing import Any


def ask(python: str, question: dict[str, Any], seconds: float) -> dict[str, Any]:
    """The hint of the release that the interpreter `python` has installed, on one thread."""
    process = _process(python)
    print(json.dumps([question, seconds]), file=process.stdin, flush=True)
    answer: dict[str, Any] = json.loads(process.stdout.readline())
    return answer


@cache
def _process(python: str) -> Any:
    pipe = subprocess.PIPE
    process = subprocess.Popen([python, __file__], stdin=pipe, stdout=pipe, text=True)
    atexit.register(process.communicate)
    return process


def view_of(question: dict[str, Any]) -> Any:
    from whistsolver import analysis

    if "earlier" not in question:
        return analysis.SeatView.from_text(**question)
    views = map(view_of, question["earlier"])
    earlier = [analysis.EarlierHand.from_play(view.contract, view.played) for view in views]
    return analysis.SeatView.from_text(**question | {"earlier": earlier})


def _answer(question: dict[str, Any], seconds: float) -> dict[str, Any]:
    from whistsolver.analysis import advise_card

    hint = advise_card(view_of(question), seconds=seconds, threads=1)
    best = hint.cards[hint.best]
    return {
        "best": str(hint.best),
        "points": best.points,
        "win": best.win,
        "behind": [[each.behind, each.behind_error] for each in hint.cards.values()],
        "whereabouts": {
            str(card): {str(seat): chance for seat, chance in chances.items()}
            for card, chances in hint.whereabouts.items()
        },
    }


if __name__ == "__main__":
    time.perf_counter = time.thread_time
    for line in sys.stdin:
        print(json.dumps(_answer(*json.loads(line))), flush=True)
