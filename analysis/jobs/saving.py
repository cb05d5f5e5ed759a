"""Writing a file so that it is either complete or untouched."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from secrets import token_hex

from whistsolver import WhistError
from whistsolver.errors import quoted
from whistsolver.language import phrase
from whistsolver.language.system import cause_of


def save(path: str, pieces: Iterable[str]) -> None:
    """Write UTF-8 beside the file, and move it into place once all is written."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or a pipe must be written to, not replaced.
            with open(path, "w", encoding="utf-8", newline="\n") as stream:
                stream.writelines(pieces)
        else:
            _replace(Path(os.path.realpath(path)), pieces)
    except OSError as error:
        raise WhistError(
            phrase("Cannot write {name}: {cause}.", name=quoted(path, 200), cause=cause_of(error))
        ) from None


def _replace(target: Path, pieces: Iterable[str]) -> None:
    draft = target.with_name(f".whist-{token_hex(8)}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as stream:
            stream.writelines(pieces)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
