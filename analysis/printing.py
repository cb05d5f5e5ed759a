"""How results print in Python. Columns are named as the attributes that they show."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from whistsolver.search.bounds import Bounds


def printed(headline: str, header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A line, and under it a table, less any column that is empty."""
    cells = [[_cell(value) for value in row] for row in (header, *rows)]
    columns = [column for column in zip(*cells, strict=True) if any(column[1:])]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    return "\n".join([headline, *("  ".join(row).rstrip() for row in zip(*padded, strict=True))])


def printed_figures(headline: str, key: str, outlooks: Mapping[Any, object], names: str) -> str:
    """A row for each outlook, with those of its attributes that `names` lists."""
    rows = ([label, *(getattr(each, n) for n in names.split())] for label, each in outlooks.items())
    return printed(headline, [key, *names.split()], rows)


def and_reasons(text: str, reasons: Iterable[object]) -> str:
    return "\n".join([text, *map(str, reasons)])


def proved(bounds: Bounds) -> str:
    return str(bounds.exact or bounds)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value: .2f}"
    return "" if value is None else str(value)
