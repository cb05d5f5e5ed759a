"""Averages and chances in words, for advice, in the language of --lang."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from whistsolver import Seat, Side
from whistsolver.analysis.advice.figures import Percent
from whistsolver.cli.terminal.screen import Terminal, columns, plain_reader
from whistsolver.games import Score
from whistsolver.language import Message, joined, phrase

if TYPE_CHECKING:
    from whistsolver.analysis import BidOutlook, Outlook


def decimal(number: float, digits: int = 2) -> str:
    return plain_reader().write(number, f".{digits}f")


def signed(points: float) -> str:
    # Adding zero turns -0.0 into 0.0.
    return plain_reader().write(round(points, 2) + 0.0, "+.2f")


def percent(chance: float, digits: int = 0) -> str:
    return plain_reader().write(Percent(chance, digits))


def difference(size: float, error: float | None, *, of_game: bool = False) -> str:
    """A gap in points or in the chance of game, with its standard error if it has one."""
    say, (scale, digits) = plain_reader().say, (100, 1) if of_game else (1, 2)
    gap, least = abs(size) * scale, 10.0**-digits
    text = decimal(gap, digits)
    if 0 < gap < least / 2:
        text = say("under {gap}", gap=decimal(least, digits))
    text = say("{gap} percentage points", gap=text) if of_game else say("{gap} points", gap=text)
    if error is None:
        return text
    return say("{gap} (standard error {error})", gap=text, error=decimal(error * scale, digits))


def beats_text(best: object, other: object, gap: str, *, of_game: bool) -> Message:
    return phrase(
        "{measure} {best} beats {other} by {gap}.",
        measure=measure(of_game),
        best=best,
        other=other,
        gap=gap,
    )


def measure(of_game: bool) -> Message:
    return phrase("In the chance of game") if of_game else phrase("On average")


def either(things: Iterable[object]) -> object:
    return joined(things, f" {plain_reader().say('or')} ")


def points_cells(points: float, error: float) -> dict[str, str]:
    say = plain_reader().say
    return {say("Points"): signed(points), say("Std error"): decimal(error)}


def outlook_cells(
    outlook: Outlook | BidOutlook, win: str | None, seeing: float | None = None
) -> dict[str, str]:
    """`win` is the title for the chance of outscoring the others, or None to leave that out."""
    cells = points_cells(outlook.points, outlook.error)
    if win:
        cells[win] = percent(outlook.win)
    if win and seeing is not None:
        cells[plain_reader().say("All seen")] = percent(seeing)
    if outlook.game is not None:
        cells[plain_reader().say("Win game")] = percent(outlook.game, 1)
    return cells


def own_points_text(seat: Seat) -> Message:
    return phrase(
        "Tricks are {seat}'s own. Points are {seat}'s score minus the mean of the other three.",
        seat=seat,
    )


def advice_table(rows: list[dict[str, str]]) -> list[str]:
    """Rows of cells by their titles: a name, then figures, and last a remark."""
    titles = list(rows[0])
    return columns([titles, *([*row.values()] for row in rows)], f"<{'>' * (len(titles) - 2)}<")


def aim_text(score: Score | None, side: Side, terminal: Terminal) -> list[str]:
    """Repeats the score with the sides' names, so that one given backwards is noticed."""
    if score is None:
        return []
    ours, theirs = (f"{terminal.side(each)} {score.of(each)}" for each in (side, side.other))
    return [
        terminal.say(
            "The score is {ours}, {theirs}, and the aim is to win the game.",
            ours=ours,
            theirs=theirs,
        )
    ]
