"""A mistake on the command line, in the language of --lang."""

from __future__ import annotations

import re
from collections.abc import Sequence

import click

from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.screen import CommandReader, complain, plain_reader
from whistsolver.errors import quoted
from whistsolver.language import any_of, counted, joined, phrase

_PLACEHOLDERS = {
    "OPTIONS": phrase("OPTIONS"),
    "COMMAND": phrase("COMMAND"),
    "ARGS": phrase("ARGS"),
    "DEAL": phrase("DEAL"),
    "FILE": phrase("FILE"),
    "NORTH": phrase("NORTH"),
    "SOUTH": phrase("SOUTH"),
}


def usage_error(message: object) -> click.UsageError:
    return click.UsageError(plain_reader().write(message))


def exit_if_translated(error: click.UsageError, words: Sequence[str]) -> None:
    """Click speaks only English, and may have stopped before it came to --lang among `words`."""
    named = re.findall(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(words))
    if not named or named[-1].lower() != "sv":
        return
    reader = CommandReader("sv")
    if ctx := error.ctx:
        pieces = " ".join(ctx.command.collect_usage_pieces(ctx))
        form = re.sub(
            "[A-Z]+", lambda name: reader.write(_PLACEHOLDERS.get(name[0], name[0])), pieces
        )
        complain(reader.say("Usage: {command} {form}", command=ctx.command_path, form=form))
        complain(reader.say("For help, run: {command} --help", command=ctx.command_path))
        complain("")
    complain(reader.say("Error: {error}", error=_cause(error, words)))
    raise click.exceptions.Exit(status.BAD_INPUT)


def _cause(error: click.UsageError, words: Sequence[str]) -> object:
    ctx = error.ctx
    if ctx and isinstance(ctx.command, click.Group):
        names = any_of(ctx.command.list_commands(ctx))
        return phrase("Name a command first, and then its options: {names}.", names=names)
    if isinstance(error, click.NoSuchOption):
        unknown = phrase("There is no option {name}.", name=quoted(error.option_name))
        guess = phrase("Did you mean {names}?", names=any_of(error.possibilities or ()))
        return joined([unknown, guess], " ") if error.possibilities else unknown
    if isinstance(error, click.BadOptionUsage):
        if words[-1] == error.option_name:
            return phrase("{option} needs a value.", option=error.option_name)
        return phrase("{option} takes no value.", option=error.option_name)
    if isinstance(error, click.BadParameter) and (param := error.param):
        shown = param.human_readable_name.strip("[].")
        name = param.opts[0] if isinstance(param, click.Option) else _PLACEHOLDERS.get(shown, shown)
        if isinstance(error, click.MissingParameter):
            return phrase("{option} is missing.", option=name)
        cause = _wanted(param.type) or error.message
        return phrase("Wrong value for {option}: {cause}", option=name, cause=cause)
    # Click has no class of error for words left over, so they are looked for again.
    if ctx and (extra := ctx.command.make_parser(ctx).parse_args(list(words))[1]):
        return counted(
            "One word too many: {words}.",
            "{count} words too many: {words}.",
            len(extra),
            words=joined(map(quoted, extra)),
        )
    return error.message


def _wanted(kind: object) -> object:
    """What one of click's own types accepts. Ours say so themselves."""
    if isinstance(kind, click.Choice):
        return phrase("Choose {choices}.", choices=any_of(kind.choices))
    if isinstance(kind, click.IntRange):
        if kind.max is None:
            return phrase("Give a whole number, at least {least}.", least=kind.min)
        return phrase("Give a whole number from {least} to {most}.", least=kind.min, most=kind.max)
    if isinstance(kind, click.Path):
        if kind.file_okay:
            return phrase("Name a file that can be read.")
        return phrase("Name a folder that can be read.")
    return None
