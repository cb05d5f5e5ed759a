"""The `whist` group: finds the command, and turns its failures into messages and statuses."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

import click

from whistsolver.analysis.jobs.ctrl_c import ctrl_c_held

from .terminal import status

# Each is the function of that name in the module of that name. The summaries live here so that
# `whist --help` need not import the commands, some of which load numpy.
COMMANDS = {
    "solve": "Find the best play with all four hands seen.",
    "table": "Show every way to play a deal, and who should have shown red, or par.",
    "hint": "Suggest a card, seeing only one hand.",
    "bid": "Say whether to show red or black, or in Batak how high to bid.",
    "suit": "Find the best play of one suit, for each number of tricks.",
    "play": "Play a game against the computer.",
    "review": "Replay a record, and mark the cards that cost tricks.",
    "puzzle": "Practise on endings with one right card, or on your own mistakes.",
    "score": "Score a hand, or a record of a whole game.",
    "results": "Set what each table scored beside best play and par.",
    "show": "Print what a file holds, draw it, or convert it to PBN, LIN or JSON.",
    "deal": "Deal random hands.",
    "batch": "Solve many deals into JSON Lines or CSV.",
    "simulate": "Show what happens with hands like this.",
    "serve": "Open the card table in a browser.",
    "arena": "Match two computer players on duplicate deals.",
    "bench": "Time the solver on fixed deals or your own, or race another.",
}


class LazyGroup(click.Group):
    """A group that imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        with ctrl_c_held():
            module = import_module(f".commands.{cmd_name}", __package__)
        command: click.Command = getattr(module, cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _reporting_failure(), _translating_usage(args):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _reporting_failure(), _translating_usage(ctx.args):
            return super().invoke(ctx)


@contextmanager
def _reporting_failure() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            # A full disk may show only now.
            if sys.stdout:
                sys.stdout.flush()
    except (click.exceptions.Exit, click.ClickException):
        raise
    except (Exception, KeyboardInterrupt) as error:
        if not (outcome := _outcome(error)):
            raise
        from whistsolver.cli.terminal.screen import complain

        code, message = outcome
        with suppress(OSError):
            if message:
                complain(message)
        _discard_unwritten_output()
        raise click.exceptions.Exit(code) from None


def _outcome(error: BaseException) -> tuple[int, object] | None:
    """The status and the message, or None for a fault in the program."""
    from whistsolver import SearchTimeout, WhistError
    from whistsolver.language import phrase
    from whistsolver.language.system import cause_of

    match error:
        case WhistError():
            return status.BAD_INPUT, phrase("Error: {error}", error=error)
        case SearchTimeout():
            return status.TIMED_OUT, phrase("Stopped: the time ran out.")
        case KeyboardInterrupt():
            return status.INTERRUPTED, phrase("Interrupted.")
        case BrokenPipeError():
            return status.BROKEN_PIPE, None
        case OSError():
            return status.FAILED, phrase("Error: {cause}.", cause=cause_of(error))
        case MemoryError():
            return status.FAILED, phrase("Error: the memory ran out. Try fewer --threads.")
        # A compiled module for which there is no room fails in this way.
        case ImportError(path=str()):
            return status.FAILED, phrase("Error: {cause}.", cause=error)
    return None


@contextmanager
def _translating_usage(arguments: list[str]) -> Iterator[None]:
    words = tuple(arguments)  # Click uses up the list.
    try:
        yield
    except click.UsageError as error:
        from whistsolver.cli.options.usage import exit_if_translated

        exit_if_translated(error, words)
        raise


def _discard_unwritten_output() -> None:
    """Python flushes both streams at exit, which would fail again and change the status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@click.group(
    "whist",
    cls=LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="""\b
Examples:
  whist solve --random
  whist solve --random --seed 3 --mode nollspel
  whist solve club-night.pbn --board 3
  whist deal --seed 3 | whist table -
  whist table club-night.pbn --game bridge

Each command has its own --help.""",
)
@click.version_option(package_name="whistsolver", message="%(package)s %(version)s")
def main() -> None:
    """An exact solver and adviser for Swedish whist, classic whist, bridge and Batak."""
    # The command has been loaded by now, and what that made stays to the end.
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
