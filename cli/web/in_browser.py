"""The door that a browser's worker uses: see static/device/worker.js."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from pathlib import Path

from whistsolver.search.bounds import SearchTimeout

from .questions import Questions

# For the searches of one worker. A phone ends a page that takes more than a few hundred.
MEMORY_MB = 96


class Answerer:
    """Takes and gives only what passes plainly between JavaScript and Python."""

    def __init__(self, folder: str) -> None:
        self._questions = Questions(Path(folder), threads=1, memory_mb=MEMORY_MB, timeout=60)

    def answer(
        self,
        method: str,
        path: str,
        body: bytes,
        language: str,
        emit: Callable[[str], object],
        is_wanted: Callable[[], bool],
    ) -> tuple[int, str, str]:
        """The status, the media type and the text. A stream's lines go to `emit`."""

        def check() -> None:
            if not is_wanted():
                raise SearchTimeout

        def tell(line: bytes) -> None:
            emit(line.decode())

        try:
            reply = self._questions.answer(method, f"/api/{path}", body, language, tell, check)
        except Exception:
            # A fault of ours spoils one answer, as in the server, and not the worker.
            traceback.print_exc()
            return 500, "application/json", "{}"
        return reply.status, reply.media_type, reply.content.decode()
