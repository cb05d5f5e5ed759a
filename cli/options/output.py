"""Where a command writes: a file that is replaced only with --force, or standard output."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import click

from whistsolver import WhistError
from whistsolver.cli.terminal import status
from whistsolver.cli.terminal.screen import complain
from whistsolver.errors import quoted
from whistsolver.language import phrase

force_option = click.option("--force", is_flag=True, help="Replace the file if it is there.")


@dataclass(frozen=True, slots=True)
class Output:
    """`path` is None for standard output, and `format` is an ending such as "pbn"."""

    path: str | None
    format: str
    force: bool = False

    @classmethod
    def named(cls, path: str | None, formats: Sequence[str], force: bool) -> Output:
        """In the format that the name promises, else the first. A bad name is refused at once."""
        if path is None or path in ("-", "/dev/stdout"):
            return cls(None, formats[0])
        from whistsolver.analysis.jobs.saving import check_place, format_for

        named = format_for(path, formats)
        with _naming_force():
            check_place(path, replace=force)
        return cls(path, named, force)

    def write(self, pieces: Iterable[str], exit_status: Callable[[], int] = lambda: 0) -> None:
        """As UTF-8. `exit_status` is asked once all is written: only 0 may replace a file."""
        if self.path is None:
            for piece in pieces:
                click.echo(piece.encode(), nl=False)
        else:
            from whistsolver.analysis.jobs.saving import save

            with _naming_force():
                save(self.path, _unless_failed(self.path, pieces, exit_status), replace=self.force)


def _unless_failed(
    path: str, pieces: Iterable[str], exit_status: Callable[[], int]
) -> Iterator[str]:
    yield from pieces
    if (code := exit_status()) and os.path.isfile(path):
        name = quoted(path, 200)
        complain(
            phrase("{name} is left as it is, since the input has faults.", name=name)
            if code == status.BAD_INPUT
            else phrase("{name} is left as it is, since the work is not finished.", name=name)
        )
        raise click.exceptions.Exit(code)


@contextmanager
def _naming_force() -> Iterator[None]:
    from whistsolver.analysis.jobs.saving import NameTaken

    try:
        yield
    except NameTaken as error:
        raise WhistError(phrase("{error} To replace it, add --force.", error=error)) from None
