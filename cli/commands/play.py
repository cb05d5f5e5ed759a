"""`whist play`: a game against the computer, in the terminal."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

import click

from whistsolver.analysis.play.computer_game import ComputerGame, Level, Phase
from whistsolver.cli.options import common as options
from whistsolver.cli.options.game import (
    CONTRACT_OPTIONS,
    GAMES_WITH_PLAYERS,
    GameCommand,
    Setup,
    game_options,
)
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.play.dialogue import Dialogue
from whistsolver.cli.play.files import GameFile, last_unfinished, load, new_file
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.errors import printable
from whistsolver.language import phrase
from whistsolver.search.habits import Signals

_PATH = click.Path(dir_okay=False, path_type=Path)


@click.command(
    cls=GameCommand,
    games=GAMES_WITH_PLAYERS,
    refuses=CONTRACT_OPTIONS,
    epilog="""\b
Examples:
  whist play
  whist play --level hard --game-to 7
  whist play --signals low
  whist play --game classic --honours --file rubber.pbn
  whist play --game batak --game-to 31
  whist play --resume
  whist play --resume rubber.pbn""",
)
@click.argument("saved", metavar="[FILE]", type=_PATH, required=False)
@click.option(
    "--resume", is_flag=True, help="Go on with the game in FILE, or with the last unfinished one."
)
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    help="How well the opponents play.  [default: medium]",
)
@click.option(
    "--file",
    "path",
    type=_PATH,
    help="Where to keep the game.  [default: a new file in your data folder]",
)
@options.signals_option("none")
@game_options
@options.seed_option()
@options.threads_option
@lang_option
def play(
    saved: Path | None,
    resume: bool,
    level: str | None,
    path: Path | None,
    signals: Signals | None,
    setup: Setup,
    seed: int | None,
    threads: int | None,
) -> None:
    """Play a whole game as South, with the computer in the other seats.

    The game is whist or Batak: the computer does not bid bridge hands. Type a card or a call, or
    hint, undo, last, score, save, forget, help or quit. The game is saved after every move, as a
    record that the other commands open.
    """
    if setup.has_contract or setup.no_trumps:
        raise usage_error(phrase("The bids, the contract and the trumps are settled at the table."))
    if saved and not resume:
        raise usage_error(
            phrase("To go on with FILE, add --resume. For a new game, use --file FILE.")
        )
    if saved and path:
        raise usage_error(phrase("Give FILE or --file, not both."))
    if resume:
        if setup.name or setup.rules.strip() or level or signals or seed is not None:
            raise usage_error(phrase("A saved game keeps its own rules, level, signals and seed."))
        path = saved or path or last_unfinished()
        computer_game = load(path)
        file = GameFile(path, computer_game)
    else:
        computer_game = ComputerGame.start(
            setup.game(), Level(level or Level.MEDIUM), seed, signals or Signals.NONE
        )
        file = new_file(path)
        file.save(computer_game)
    terminal = Terminal.detect()
    try:
        Dialogue(computer_game, file, threads).run()
    except KeyboardInterrupt:
        terminal.echo("", _farewell(file, terminal))
        raise
    terminal.echo(_farewell(file, terminal))


def _farewell(file: GameFile, terminal: Terminal) -> str:
    name = printable(str(file.path))
    name = f'"{name}"' if os.name == "nt" else shlex.quote(name)
    if file.saved and file.saved.phase is Phase.OVER:
        return terminal.say("To see what each card cost: whist review {name}", name=name)
    return terminal.say("The game is saved. To go on: whist play --resume {name}", name=name)
