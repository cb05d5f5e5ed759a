"""Where `whist play` keeps its games. A file that holds anything else is never replaced."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex

import platformdirs

from whistsolver import WhistError
from whistsolver.analysis.jobs.saving import save
from whistsolver.analysis.play.computer_game import ComputerGame, Phase
from whistsolver.analysis.play.saved_game import SavedGameError, read_computer_game, saved_text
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
        save(str(self.path), [saved_text(computer_game)])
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
    """Only an earlier copy of the same game may be replaced."""
    if path.exists() and not _holds_same_game(path, computer_game):
        raise WhistError(
            phrase(
                "{name} holds something other than this game. Name a new file.", name=_name(path)
            )
        )
    save(str(path), [saved_text(computer_game)])


def _holds_same_game(path: Path, computer_game: ComputerGame) -> bool:
    with suppress(WhistError):
        other = load(path)
        return (other.seed, other.game, other.level) == (
            computer_game.seed,
            computer_game.game,
            computer_game.level,
        )
    return False


def _name(path: Path) -> str:
    return quoted(path, 200)
