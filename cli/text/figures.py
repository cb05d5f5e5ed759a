"""Averages and chances in words, for advice."""

from __future__ import annotations

from whistsolver import Side
from whistsolver.analysis import BidOutlook, Outlook
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.games import Score


def signed(points: float) -> str:
    # Adding zero turns -0.0 into 0.0.
    return f"{round(points, 2) + 0.0:+.2f}"


def percent(chance: float, digits: int = 0) -> str:
    """A chance, never rounded to a certainty."""
    least = 10.0**-digits
    if 0 < 100 * chance < least:
        return f"<{least:.{digits}f}%"
    if 0 < 100 * (1 - round(chance, 9)) < least:
        return f">{100 - least:.{digits}f}%"
    return f"{chance:.{digits}%}"


def difference(size: float, error: float | None, *, of_game: bool = False) -> str:
    """A gap in points or in the chance of game, with its standard error if it has one."""
    scale, digits, unit = (100, 1, "percentage points") if of_game else (1, 2, "points")
    gap, least = abs(size) * scale, 10.0**-digits
    text = f"under {least:.{digits}f}" if 0 < gap < least / 2 else f"{gap:.{digits}f}"
    spread = "" if error is None else f" (standard error {error * scale:.{digits}f})"
    return f"{text} {unit}{spread}"


def outlook_cells(outlook: Outlook | BidOutlook, win: str | None = "Win hand") -> dict[str, str]:
    """`win` is the title for the chance of outscoring the others, or None to leave that out."""
    cells = {"Points": signed(outlook.points), "Std error": f"{outlook.error:.2f}"}
    if win:
        cells[win] = percent(outlook.win)
    return cells if outlook.game is None else cells | {"Win game": percent(outlook.game, 1)}


def advice_table(rows: list[dict[str, str]]) -> list[str]:
    """Rows of cells by their titles: a name, then figures, and last a remark."""
    titles = list(rows[0])
    return columns([titles, *([*row.values()] for row in rows)], f"<{'>' * (len(titles) - 2)}<")


def aim_text(score: Score | None, side: Side, terminal: Terminal) -> list[str]:
    """Repeats the score with the sides' names, so that one given backwards is noticed."""
    if score is None:
        return []
    ours, theirs = (f"{terminal.side(each)} {score.of(each)}" for each in (side, side.other))
    return [f"The score is {ours}, {theirs}, and the aim is to win the game."]
