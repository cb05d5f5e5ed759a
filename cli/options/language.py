"""--lang, which the other options and the output all consult."""

from __future__ import annotations

import click

from whistsolver.cli.terminal.screen import LANGUAGE_KEY
from whistsolver.language.vocabulary import LANGUAGES


def _remember(ctx: click.Context, _param: click.Parameter, lang: str | None) -> None:
    if lang is not None:
        ctx.meta[LANGUAGE_KEY] = lang


lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    # Eager, so that it is known before the options that hold cards are read.
    is_eager=True,
    expose_value=False,
    callback=_remember,
    help="The language of the answer, and of cards.  [default: read either, print English]",
)
