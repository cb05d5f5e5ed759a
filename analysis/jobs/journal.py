"""A file of results that only grows, a line at a time, so that stopped work can go on."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader, FileIO
from pathlib import Path

from whistsolver.errors import WhistError, Worded, quoted
from whistsolver.language import Message, phrase
from whistsolver.language.system import cause_of

from .saving import cannot_write

LONGEST_LINE = 1 << 16
# A lock on Windows keeps readers out too, so it is put on a byte that no file reaches.
_LOCKED_BYTE = 1 << 42


class JournalError(Worded, OSError):
    """A line could not be added, or those before it are gone."""


class Journal:
    """`name` is the file's, quoted for messages."""

    def __init__(self, file: FileIO, name: str) -> None:
        self._file, self.name = file, name
        self._path = Path(file.name).absolute()
        self._size, self._whole = os.fstat(file.fileno()).st_size, 0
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
            self._size = self._whole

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
        self._check_intact()
        with self._writing():
            while data:
                written = self._file.write(data)
                data, self._size = data[written:], self._size + written

    def finish(self) -> None:
        """Some drives report only now that they are full."""
        with self._writing():
            os.fsync(self._file.fileno())
        self._check_intact()

    def _check_intact(self) -> None:
        """Writing to a file that has lost its name, or its lines, succeeds all the same."""
        ours = os.fstat(self._file.fileno())
        with suppress(FileNotFoundError, NotADirectoryError):
            if os.path.samestat(ours, self._path.stat()) and ours.st_size == self._size:
                return
        raise JournalError(
            phrase(
                "{name} was deleted, moved or changed by another program, so it lacks results. "
                "Run the same command again",
                name=self.name,
            )
        )

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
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
        raise cannot_write(name, error) from None
    with file, _locked(file) as is_ours:
        if not is_ours:
            raise WhistError(phrase("Another {kind} is writing to {name}.", kind=kind, name=name))
        journal = Journal(file, name)
        yield journal
        journal.finish()


@contextmanager
def _locked(file: FileIO) -> Iterator[bool]:
    """False if another process has the lock."""
    is_ours = True
    try:
        _set_lock(file, held=True)
    except (BlockingIOError, PermissionError):
        is_ours = False
    except OSError:
        pass  # Some network drives have no locks.
    try:
        yield is_ours
    finally:
        # Windows may take its time over a lock that is left for it to release.
        with suppress(OSError):
            _set_lock(file, held=False)


def _set_lock(file: FileIO, *, held: bool) -> None:
    if sys.platform == "win32":
        import msvcrt

        file.seek(_LOCKED_BYTE)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN)
