"""The server's games against the computer: a record for each, in one folder."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timezone
from heapq import nlargest
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import Annotated, NamedTuple

from msgspec import Meta

from whistsolver import WhistError
from whistsolver.analysis.jobs.saving import save
from whistsolver.analysis.play.computer_game import ComputerGame, Phase
from whistsolver.analysis.play.saved_game import SavedGameError, read_computer_game, saved_text
from whistsolver.language import phrase

from .models.play_state import state_of, version_of
from .replies import Refusal

_ID = re.compile("^[0-9a-f]{32}$")
GameId = Annotated[str, Meta(pattern=_ID.pattern, max_length=32)]
_MOST_READ = 100


class StoreError(Refusal):
    """The message names no card and no path."""


class Seen(NamedTuple):
    """The state that a client last saw."""

    move: int
    version: str | None = None


class Store:
    """Nothing is kept in memory, so a restart loses nothing.

    After an undo, a second record has the game as it stood, until another move is made.
    A game that is removed is only renamed, so that it can be put back.
    """

    _writing = Lock()  # one for all, since each request has a Store of its own

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, computer_game: ComputerGame, game_id: str | None = None) -> str:
        """A game that already has this id is left as it is."""
        game_id = game_id or token_hex(16)
        with self._writing:
            if not os.path.exists(path := self._path(game_id)):
                self._save(path, computer_game)
        return game_id

    def load(self, game_id: str, seen: Seen | None = None) -> ComputerGame:
        """The game, which must stand as it was `seen` if that is given."""
        computer_game = _read(self._path(game_id))
        if seen and (
            seen.move != computer_game.moves
            or seen.version not in (None, version_of(computer_game))
        ):
            state = state_of(game_id, computer_game, self.can_redo(game_id))
            raise Refusal(
                409, phrase("The game has moved on since that move was made."), state=state
            )
        return computer_game

    def replace(self, game_id: str, seen: Seen, computer_game: ComputerGame) -> None:
        """Save what follows `seen`. Of several requests that try, only the first succeeds."""
        with self._writing:
            self.load(game_id, seen)
            self._save(self._path(game_id), computer_game)
            self._undone(game_id).unlink(missing_ok=True)

    def undo(self, game_id: str, seen: Seen) -> ComputerGame:
        with self._writing:
            computer_game = self.load(game_id, seen)
            earlier = computer_game.undo()
            if not self.can_redo(game_id):
                self._save(self._undone(game_id), computer_game)
            self._save(self._path(game_id), earlier)
        return earlier

    def redo(self, game_id: str, seen: Seen) -> ComputerGame:
        with self._writing:
            undone = _read(self._undone(game_id)) if self.can_redo(game_id) else None
            later = self.load(game_id, seen).redo(undone)
            self._save(self._path(game_id), later)
            if later == undone:
                self._undone(game_id).unlink()
        return later

    def remove(self, game_id: str) -> None:
        self._rename(self._path(game_id), self._removed(game_id))

    def restore(self, game_id: str) -> None:
        self._rename(self._removed(game_id), self._path(game_id))

    def can_redo(self, game_id: str) -> bool:
        return self._undone(game_id).exists()

    def unfinished(self) -> Iterator[tuple[str, ComputerGame, datetime]]:
        return (each for each in self.saved() if each[1].phase is not Phase.OVER)

    def saved(self, most: int = _MOST_READ) -> Iterator[tuple[str, ComputerGame, datetime]]:
        """Each readable game with its id and when it was saved, the latest first."""
        paths = (path for path in self._folder.glob("*.pbn") if _ID.fullmatch(path.stem))
        for saved, path in nlargest(most, ((path.stat().st_mtime, path) for path in paths)):
            with suppress(StoreError):
                yield path.stem, _read(path), datetime.fromtimestamp(saved, timezone.utc)

    def _save(self, path: Path, computer_game: ComputerGame) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            save(path, [saved_text(computer_game)], replace=True)
        except (WhistError, OSError):
            raise _unwritable() from None

    def _rename(self, old: Path, new: Path) -> None:
        """Doing it twice is no fault, since a request may be sent again."""
        with self._writing:
            try:
                old.replace(new)
            except FileNotFoundError:
                if not new.exists():
                    raise _unknown() from None
            except OSError:
                raise _unwritable() from None

    def _path(self, game_id: str) -> Path:
        if not _ID.fullmatch(game_id):
            raise _unknown()
        return self._folder / f"{game_id}.pbn"

    def _undone(self, game_id: str) -> Path:
        return self._path(game_id).with_suffix(".undone")

    def _removed(self, game_id: str) -> Path:
        return self._path(game_id).with_suffix(".removed")


def _read(path: Path) -> ComputerGame:
    try:
        with path.open("rb") as stream:
            return read_computer_game(stream)
    except FileNotFoundError:
        raise _unknown() from None
    except (SavedGameError, OSError):
        # The reader's own message may say who holds a card.
        raise StoreError(
            422,
            phrase(
                "The saved game is damaged or cannot be read, and has been left as it is. "
                "Start a new game."
            ),
        ) from None


def _unwritable() -> StoreError:
    return StoreError(
        503, phrase("The game cannot be saved: the server's folder is full or not writable.")
    )


def _unknown() -> StoreError:
    return StoreError(404, phrase("There is no such game."))
