"""Where `whist play` keeps its games. A file that holds anything else is never replaced."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from secrets import token_hex

import platformdirs

from whistsolver import WhistError
from whistsolver.analysis.jobs.saving import format_for, save
from whistsolver.analysis.play.computer_game import ComputerGame, Phase
from whistsolver.analysis.play.saved_game import (
    SavedGameError,
    leads_to,
    read_computer_game,
    saved_text,
)
from whistsolver.errors import quoted
from whistsolver.language import phrase
from whistsolver.language.system import cause_of


class GameFile:
    """The file of the game in progress. `saved` is what it holds, if it exists yet."""

    def __init__(self, path: Path, saved: ComputerGame | None = None) -> None:
        self.path, self.saved = path, saved

    def save(self, computer_game: ComputerGame) -> None:
        if self.path.exists() and (found := load(self.path)) != self.saved:
            if found == computer_game:
                return
            raise WhistError(
                phrase(
                    "{name} has been changed by another program, and is left as it is.",
                    name=_name(self.path),
                )
            )
        save(self.path, [saved_text(computer_game)], replace=self.saved is not None)
        self.saved = computer_game


def usual_folder() -> Path:
    return platformdirs.user_data_path("whistsolver") / "terminal"


def new_file(path: Path | None) -> GameFile:
    """The file for a new game. By default each game has its own, so none is ever lost."""
    if path is None:
        usual_folder().mkdir(parents=True, exist_ok=True)
        path = usual_folder() / f"{datetime.now():%Y-%m-%d-%H%M}-{token_hex(3)}.pbn"
    if path.exists():
        raise WhistError(
            phrase(
                "{name} already exists. Go on with its game with --resume, or name a new file.",
                name=_name(path),
            )
        )
    format_for(path, ["pbn"])
    return GameFile(path)


def load(path: Path) -> ComputerGame:
    try:
        if path.exists() and not path.is_file():
            raise SavedGameError(phrase("It is not a file."))
        with path.open("rb") as stream:
            return read_computer_game(stream)
    except OSError as error:
        raise WhistError(
            phrase("Cannot read {name}: {cause}.", name=_name(path), cause=cause_of(error))
        ) from None
    except SavedGameError as error:
        raise WhistError(
            phrase("{name} is left as it is. {error}", name=_name(path), error=error)
        ) from None


def last_unfinished() -> Path:
    """The game that was played last, of those not over. A damaged one is reported, not skipped."""
    paths = sorted(usual_folder().glob("*.pbn"), key=lambda path: path.stat().st_mtime_ns)
    for path in reversed(paths):
        if load(path).phase is not Phase.OVER:
            return path
    raise WhistError(
        phrase("There is no unfinished game. Start one with whist play, or name its file.")
    )


def save_copy(path: Path, computer_game: ComputerGame) -> None:
    """A file is replaced only if nothing in it is lost: it is this game as it stood earlier."""
    if is_there := path.exists():
        _check_earlier_copy(path, computer_game)
    else:
        format_for(path, ["pbn"])
    save(path, [saved_text(computer_game)], replace=is_there)


def _check_earlier_copy(path: Path, computer_game: ComputerGame) -> None:
    name = _name(path)
    try:
        other = load(path)
    except WhistError:
        other = None
    if other and leads_to(other, computer_game):
        if path.read_bytes().splitlines() == saved_text(other).encode().splitlines():
            return
        fault = phrase("{name} has been edited since it was saved. Name a new file.", name=name)
    elif other and leads_to(computer_game, other):
        fault = phrase("{name} holds a later state of this game. Name a new file.", name=name)
    else:
        fault = phrase("{name} holds something other than this game. Name a new file.", name=name)
    raise WhistError(fault)


def _name(path: Path) -> str:
    return quoted(path, 200)
