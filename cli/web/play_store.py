"""The server's games against the computer: a record for each, in one folder."""

from __future__ import annotations

import re
from pathlib import Path
from secrets import token_hex
from threading import Lock

from whistsolver import WhistError
from whistsolver.analysis.jobs.saving import save
from whistsolver.analysis.play.computer_game import ComputerGame
from whistsolver.analysis.play.saved_game import SavedGameError, read_computer_game, saved_text
from whistsolver.errors import Worded
from whistsolver.language import Message, phrase

_ID = re.compile(r"[0-9a-f]{32}")


class StoreError(Worded, Exception):
    """A failure with its HTTP status. The message names no card and no path."""

    def __init__(self, status: int, message: Message) -> None:
        super().__init__(message)
        self.status = status


class Stale(Worded, Exception):
    """The game has moved on, and `computer_game` is where it stands."""

    def __init__(self, game_id: str, computer_game: ComputerGame) -> None:
        super().__init__(phrase("The game has moved on since that move was made."))
        self.game_id, self.computer_game = game_id, computer_game


class Store:
    """Nothing is kept in memory, so a restart loses nothing."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._writing = Lock()

    def add(self, computer_game: ComputerGame) -> str:
        game_id = token_hex(16)
        self._save(game_id, computer_game)
        return game_id

    def load(self, game_id: str, move: int | None = None) -> ComputerGame:
        """The game, which must stand at `move` if that is given."""
        try:
            with self._path(game_id).open("rb") as stream:
                computer_game = read_computer_game(stream)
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
        if move not in (None, computer_game.moves):
            raise Stale(game_id, computer_game)
        return computer_game

    def replace(self, game_id: str, move: int, computer_game: ComputerGame) -> None:
        """Save what follows `move`. Of several requests that try, only the first succeeds."""
        with self._writing:
            self.load(game_id, move)
            self._save(game_id, computer_game)

    def _save(self, game_id: str, computer_game: ComputerGame) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            save(str(self._path(game_id)), [saved_text(computer_game)])
        except (WhistError, OSError):
            raise StoreError(
                503,
                phrase("The game cannot be saved: the server's folder is full or not writable."),
            ) from None

    def _path(self, game_id: str) -> Path:
        if not _ID.fullmatch(game_id):
            raise _unknown()
        return self._folder / f"{game_id}.pbn"


def _unknown() -> StoreError:
    return StoreError(404, phrase("There is no such game."))
