"""The one place that writes a whole file, so that it is either complete or untouched."""

from __future__ import annotations

import errno
import os
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryFile
from typing import IO

from whistsolver import WhistError
from whistsolver.errors import Worded, quoted
from whistsolver.language import any_of, phrase
from whistsolver.language.system import cause_of

StrPath = str | os.PathLike[str]

_FAULTS_OF_THE_DISK = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO}
# What follows the dot in "run.2" or "tmp.k3XhQ9zLwA" is no format.
_ENDING = re.compile(r"\.([a-z][a-z0-9]{0,6})\s*$")
_NO_PROMISE = {"out", "tmp", "bak", "old", "new"}
_OTHER_SPELLINGS = {"htm": "html", "ndjson": "jsonl"}
_PLAIN_TEXT = {"pbn", "lin", "json", "jsonl", "csv"}


class WriteError(Worded, OSError):
    """The path was good, but what was written did not get there."""


class NameTaken(WhistError):
    """There is a file of that name, and it was not to be replaced."""


def cannot_write(name: str, error: OSError) -> Exception:
    """A wrong path is bad input, and a full disk is not."""
    cause = cause_of(error)
    if error.errno in _FAULTS_OF_THE_DISK:
        return WriteError(phrase("Cannot write {name}: {cause}", name=name, cause=cause))
    return WhistError(phrase("Cannot write {name}: {cause}.", name=name, cause=cause))


def format_for(path: StrPath, formats: Sequence[str]) -> str:
    """Which of the `formats` the name promises, or the first if it promises none."""
    found = _ENDING.search(os.path.basename(path).lower())
    if not found or found[1] in _NO_PROMISE or (found[1] == "txt" and formats[0] in _PLAIN_TEXT):
        return formats[0]
    if (named := _OTHER_SPELLINGS.get(found[1], found[1])) in formats:
        return named
    raise WhistError(
        phrase(
            "Cannot write {name}: what is written here is not {named}. End the name in {endings}.",
            name=_name(path),
            named=named.upper(),
            endings=any_of(f".{each}" for each in formats),
        )
    )


def check_place(path: StrPath, *, replace: bool = False) -> None:
    """Refuse what `save` would, before any time is spent on the content."""
    target, name = os.path.abspath(path), _name(path)
    if os.path.isdir(target):
        raise WhistError(phrase("Cannot write {name}: it is a folder. Name a file.", name=name))
    if not os.path.isdir(os.path.dirname(target)):
        raise WhistError(phrase("Cannot write {name}: its folder does not exist.", name=name))
    if os.path.isfile(target) and not replace:
        raise _taken(path)


def save(path: StrPath, pieces: Iterable[str | bytes], *, replace: bool = False) -> None:
    """Text is written as UTF-8. The file gets its name only once all is written."""
    data = (piece.encode() if isinstance(piece, str) else piece for piece in pieces)
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or a pipe must be written to, not replaced.
            with open(path, "wb") as stream:
                stream.writelines(data)
            return
        target = Path(os.path.realpath(path))
        # The pieces may take hours, and a file with no name is gone even if the process is killed.
        with TemporaryFile(dir=target.parent) as content:
            content.writelines(data)
            content.seek(0)
            _put_in_place(content, target, replace)
    except FileExistsError:
        raise _taken(path) from None
    except OSError as error:
        raise cannot_write(_name(path), error) from None


def _put_in_place(content: IO[bytes], target: Path, replace: bool) -> None:
    draft = target.with_name(f".whist-{token_hex(8)}.tmp")
    try:
        with draft.open("xb") as stream:
            shutil.copyfileobj(content, stream)
            stream.flush()
            os.fsync(stream.fileno())
        if not replace:
            _name_if_free(draft, target)
            return
        # Windows has only "read-only" to copy, and could then not delete the draft.
        if sys.platform != "win32" and target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _name_if_free(draft: Path, target: Path) -> None:
    """Unlike a rename, a link fails if another program has just taken the name."""
    try:
        os.link(draft, target)
    except OSError:
        if target.exists():
            raise FileExistsError from None
        # Memory sticks and some network drives have no links.
        draft.rename(target)


def _taken(path: StrPath) -> NameTaken:
    return NameTaken(phrase("{name} already exists, and is left as it is.", name=_name(path)))


def _name(path: StrPath) -> str:
    return quoted(os.fspath(path), 200)
