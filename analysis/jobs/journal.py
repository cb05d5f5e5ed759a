"""A file of results that only grows, a line at a time, so that stopped work can go on."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, FileIO

from whistsolver.errors import WhistError, Worded, quoted
from whistsolver.language import Message, phrase
from whistsolver.language.system import cause_of

LONGEST_LINE = 1 << 16


class JournalError(Worded, OSError):
    """A line could not be added."""


class Journal:
    """`name` is the file's, quoted for messages."""

    def __init__(self, file: FileIO, name: str) -> None:
        self._file, self.name = file, name
        self._whole = 0
        self.torn = b""
        """What follows the last line end, once `lines` has come that far."""

    def lines(self) -> Iterator[bytes]:
        """The complete lines. One past the longest that we write comes cut short."""
        self._file.seek(0)
        reader = BufferedReader(FileIO(self._file.fileno(), closefd=False))
        while line := reader.readline(LONGEST_LINE):
            # A power cut can leave zeros, of any length, where the last lines should be.
            if line.endswith(b"\n") or (len(line) == LONGEST_LINE and line[-1]):
                self._whole = reader.tell()
                yield self.torn + line
                self.torn = b""
            else:
                self.torn = self.torn or line

    def cut_torn_line(self) -> None:
        """Call this only when the file is known to be ours."""
        if self.torn:
            self._file.truncate(self._whole)

    def other_format(self, found: object, ours: int) -> WhistError:
        return WhistError(
            phrase(
                "{name} is in format {found}, and this whistsolver reads only format {ours}. "
                "Upgrade it, or name a new file.",
                name=self.name,
                found=quoted(found),
                ours=ours,
            )
        )

    def write(self, data: bytes) -> None:
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError as error:
            failure = JournalError(
                phrase(
                    "Cannot write {name}: {cause}. "
                    "Once there is room, the same command goes on from there",
                    name=self.name,
                    cause=cause_of(error),
                )
            )
            failure.errno, failure.strerror = error.errno, str(failure)
            raise failure from None


def difference(key: str, there: object, here: object) -> Message:
    """A setting in which the file's work is not the one asked for."""
    return phrase("{key} is {there} there and {here} here", key=key, there=there, here=here)


@contextmanager
def open_journal(path: str | os.PathLike[str], kind: Message) -> Iterator[Journal]:
    """`kind` is the work that writes it, such as "batch"."""
    name = quoted(os.fspath(path), 200)
    if os.path.exists(path) and not os.path.isfile(path):
        raise WhistError(
            phrase(
                "Cannot keep a {kind} in {name}: it is not an ordinary file.", kind=kind, name=name
            )
        )
    try:
        file = FileIO(path, "a+")
    except OSError as error:
        raise WhistError(
            phrase("Cannot write {name}: {cause}.", name=name, cause=cause_of(error))
        ) from None
    with file:
        if not _lock(file):
            raise WhistError(phrase("Another {kind} is writing to {name}.", kind=kind, name=name))
        yield Journal(file, name)
        os.fsync(file.fileno())


def _lock(file: FileIO) -> bool:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:
            pass  # Some network drives have no locks.
    return True
