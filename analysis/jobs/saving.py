"""Writing a file so that it is either complete or untouched."""

from __future__ import annotations

import errno
import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from secrets import token_hex

from whistsolver import WhistError
from whistsolver.errors import Worded, quoted
from whistsolver.language import phrase
from whistsolver.language.system import cause_of

_FAULTS_OF_THE_DISK = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO}


class WriteError(Worded, OSError):
    """The path was good, but what was written did not get there."""


def cannot_write(name: str, error: OSError) -> Exception:
    """A wrong path is bad input, and a full disk is not."""
    cause = cause_of(error)
    if error.errno in _FAULTS_OF_THE_DISK:
        return WriteError(phrase("Cannot write {name}: {cause}", name=name, cause=cause))
    return WhistError(phrase("Cannot write {name}: {cause}.", name=name, cause=cause))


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
        raise cannot_write(quoted(path, 200), error) from None


def _replace(target: Path, pieces: Iterable[str]) -> None:
    draft = target.with_name(f".whist-{token_hex(8)}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as stream:
            stream.writelines(pieces)
            stream.flush()
            os.fsync(stream.fileno())
        # Windows has only "read-only" to copy, and could then not delete the draft.
        if sys.platform != "win32" and target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
