"""The site in Chromium against the native portable build, at full speed and at a quarter.

make site && WHISTSOLVER_BUILD=portable python -m benchmarks.speed.in_browser
"""

from __future__ import annotations

import json
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import perf_counter, process_time, sleep
from typing import Any

import click

from tests.cli.web.browsing import chromium
from tests.site.hosting import Host
from whistsolver import Deal
from whistsolver.cli.web.in_browser import Answerer
from whistsolver.engine import BUILD

HAND = "SJ S9 S4 HK H7 H2 DJ DT D7 D5 D3 CA C2"
FIRST_HINT = f"/#/hint?hand={HAND}&dealer=N&bids=C5 D3&played=D4"
HINT = {"hand": HAND, "seat": "S", "dealer": "N", "bids": "C5 D3", "played": ["D4"]}
DEALS = {"spel": 20, "nollspel": 2}
_SLICE_SECONDS = 0.005
_ASK = """async ([url, path, bodies]) => {
  const { door } = await import(url);
  for (const body of bodies) {
    const response = await door.fetch(path, { method: "POST", body });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
  }
}"""


def questions(mode: str, seeds: range) -> list[str]:
    return [json.dumps({"deal": str(Deal.random(s)), "leader": "E", "mode": mode}) for s in seeds]


def native_seconds(answerer: Answerer, bodies: list[str]) -> float:
    start = process_time()
    for body in bodies:
        status, _, text = answerer.answer("POST", "solve", body.encode(), "en", len, lambda: True)
        assert status == 200, text
    return process_time() - start


def renderers(session: Any) -> dict[int, float]:
    """The CPU seconds of each process that runs pages and their workers."""
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"]: each["cpuTime"] for each in processes if each["type"] == "renderer"}


@contextmanager
def slowed(processes: list[int], times: int) -> Iterator[None]:
    """Chromium's own throttle leaves workers at full speed, so the processes are paused instead."""
    over = Event()

    def send(number: int) -> None:
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, number)

    def throttle() -> None:
        while times > 1 and not over.wait(_SLICE_SECONDS):
            send(signal.SIGSTOP)
            sleep((times - 1) * _SLICE_SECONDS)
            send(signal.SIGCONT)

    thread = Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


@contextmanager
def timed(label: str, session: Any, times: int, native: float = 0) -> Iterator[None]:
    before, start = renderers(session), perf_counter()
    with slowed(list(before), times):
        yield
    seconds = perf_counter() - start
    cpu = sum(spent - before.get(process, 0) for process, spent in renderers(session).items())
    against = f", {cpu / native:.2f} times the native {native:.2f} s" if native else ""
    click.echo(f"  {label}: {seconds:.2f} s by the clock, {cpu:.2f} s of CPU{against}")


@click.command(help=__doc__)
def main() -> None:
    if BUILD != "portable":
        raise click.UsageError("Set WHISTSOLVER_BUILD=portable.")
    with TemporaryDirectory() as folder, Host(Path(folder)) as host, chromium() as browser:
        answerer, native = Answerer(folder), {}
        warm_up = {mode: questions(mode, range(101, 102)) for mode in DEALS}
        work = {mode: questions(mode, range(1, count + 1)) for mode, count in DEALS.items()}
        for mode in DEALS:
            native_seconds(answerer, warm_up[mode])
            native[mode] = native_seconds(answerer, work[mode])
        session, page = browser.new_browser_cdp_session(), browser.new_page(locale="en")
        page.set_default_timeout(120_000)
        page.goto(f"{host.url}/")
        page.get_by_text("It now works without a network.").wait_for()
        for times in (1, 4):
            click.echo(f"At 1/{times} of the processor's speed")
            page.goto(host.module("icon.svg"))
            page.evaluate("localStorage.clear()")
            with timed("First hint of a return visit", session, times):
                page.goto(host.url + FIRST_HINT)
                page.locator("[data-advice]").first.wait_for()
            with timed("A later hint", session, times):
                page.evaluate(_ASK, [host.module("api.js"), "hint", [json.dumps(HINT)]])
            for mode, count in DEALS.items():
                page.evaluate(_ASK, [host.module("api.js"), "solve", warm_up[mode]])
                with timed(f"Every lead of {count} deals of {mode}", session, times, native[mode]):
                    page.evaluate(_ASK, [host.module("api.js"), "solve", work[mode]])


if __name__ == "__main__":
    main()
