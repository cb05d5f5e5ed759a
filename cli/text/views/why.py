"""The explanation of a card as text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from whistsolver.cli.terminal.screen import Terminal, width
from whistsolver.cli.text.tricks import trick_cells, trick_headings

if TYPE_CHECKING:
    from whistsolver.analysis.why.explain import Why


def why_text(why: Why, terminal: Terminal) -> list[str]:
    return [terminal.bold(terminal.write(why.verdict)), *reasons_and_lines(why, terminal)]


def reasons_and_lines(why: Why, terminal: Terminal) -> list[str]:
    """The two lines stand side by side, as far as they matter."""
    if why.rival is None:
        return []
    rows: list[list[str]] = []
    for line in why.lines:
        shown = [trick for trick in line.tricks if trick.number <= why.last_trick]
        own = [trick_headings(terminal.say("After {card}", card=line.card), terminal)]
        own += (trick_cells(trick.number, trick.trick, terminal) for trick in shown)
        rows = [[*a, "", *b[1:]] for a, b in zip(rows, own, strict=True)] if rows else own
    return [*paragraphs(why.reasons, terminal), "", *terminal.table(rows, "><<<<<<<")]


def paragraphs(messages: Iterable[object], terminal: Terminal) -> list[str]:
    """Indented and wrapped. textwrap would count the colour codes."""
    lines = []
    for message in messages:
        lines.append(" ")
        for word in terminal.write(message).split():
            if terminal.line_width and width(lines[-1]) + width(word) >= terminal.line_width:
                lines.append("   ")
            lines[-1] += " " + word
    return lines
