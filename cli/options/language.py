"""--lang, which the other options and the output all consult."""

from __future__ import annotations

import click

from whistsolver.language.vocabulary import LANGUAGES

_KEY = "whist.lang"


def current_language() -> str | None:
    """The running command's --lang, or None where the text itself must show its language."""
    ctx = click.get_current_context(silent=True)
    return None if ctx is None else ctx.meta.get(_KEY)


def _remember(ctx: click.Context, _param: click.Parameter, lang: str | None) -> None:
    if lang is not None:
        ctx.meta[_KEY] = lang


lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    # Eager, so that it is known before the options that hold cards are read.
    is_eager=True,
    expose_value=False,
    callback=_remember,
    help="The language of the answer, and of cards.  [default: read either, print English]",
)
