"""A progress bar on standard error, for work that turns out to be long."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, NoReturn

from whistsolver.language import phrase

from .screen import plain_reader

if TYPE_CHECKING:
    from tqdm import tqdm

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.2


class Progress:
    """Counts steps from any thread, and draws them only on a terminal.

        with Progress(phrase("Solving"), total=13, unit=phrase("card")) as progress:
            progress.advance()

    A thread of its own draws the bar, so that the clock runs during one long step.
    """

    def __init__(
        self, label: object, total: int | None = None, unit: object = None, done: int = 0
    ) -> None:
        reader = plain_reader()
        self._label, self._unit = reader.write(label), reader.write(unit or phrase("step"))
        self._decimal_mark = "," if reader.swedish else "."
        self._done, self._total = done, total
        self._bar: tqdm[NoReturn] | None = None
        self._drawing = threading.RLock()
        self._finished = threading.Event()
        self._painter = threading.Thread(target=self._paint, daemon=True)

    def advance(self, steps: int = 1) -> None:
        with self._drawing:
            self._done += steps

    def reach(self, done: int, total: int | None) -> None:
        """For work whose size shows only as it goes."""
        with self._drawing:
            self._done, self._total = done, total

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Keep the bar off the screen while something else is printed."""
        with self._drawing:
            if self._bar is not None:
                self._bar.clear()
            yield

    def __enter__(self) -> Progress:
        if sys.stderr.isatty():
            # The work can do without a bar, if there is no room for its thread.
            with suppress(RuntimeError):
                self._painter.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        if self._painter.is_alive():
            self._painter.join()

    def _paint(self) -> None:
        with suppress(MemoryError, ImportError, OSError):
            self._draw_until_finished()

    def _draw_until_finished(self) -> None:
        if self._finished.wait(_QUIET_SECONDS):
            return
        from tqdm import tqdm  # Slow to import, and most commands end before it is needed.

        with self._drawing:
            bar = self._bar = tqdm(
                desc=self._label,
                total=self._total,
                initial=self._done,
                unit=self._unit,
                leave=False,
                dynamic_ncols=True,
            )
        with bar:
            while not self._finished.wait(_REDRAW_SECONDS):
                with self._drawing:
                    bar.n, bar.total = self._done, self._total
                    bar.display(str(bar).replace(".", self._decimal_mark))
