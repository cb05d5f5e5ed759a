"""The rows of a spreadsheet, and what their cells look like."""

from __future__ import annotations

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from whistsolver.analysis.formats.statements.sentences import statements_in
from whistsolver.analysis.formats.statements.words import Statement, label_meaning
from whistsolver.language import Message, phrase
from whistsolver.notation.captions import is_caption
from whistsolver.notation.recognising import (
    MAX_DEAL_LENGTH,
    WHOLE_DOTTED,
    is_deal_string,
    is_dotted,
    is_hand,
)

DELIMITERS = ",;\t|"
_MOST_LINES_IN_A_ROW = 100
HANDS_WITHOUT_SEAT = re.compile(rf" *{WHOLE_DOTTED}(?: +{WHOLE_DOTTED}){{3}} *")
# What a spreadsheet writes for a formula that failed, such as #N/A, #DIV/0! and #SAKNAS!.
ERROR_VALUE = re.compile(r"#(?:N/A|[A-ZÅÄÖ/0_]{3,20}[!?])")
_OTHER_CELL = re.compile(rf"[{DELIMITERS}](?!\s*{WHOLE_DOTTED})")


class SheetRow(NamedTuple):
    """`text` is the row's first line. `cells` is None where the row has a `fault`."""

    line: int
    text: str
    cells: list[str] | None
    fault: Message | None = None


def read_rows(lines: Iterable[tuple[int, str]], delimiter: str) -> Iterator[SheetRow]:
    """A stray quote costs one row, and does not swallow those that follow."""
    rest = iter(lines)
    ahead: deque[tuple[int, str]] = deque()

    def texts() -> Iterator[str]:
        yield from (text + "\n" for _, text in ahead)
        for line in islice(rest, _MOST_LINES_IN_A_ROW - len(ahead)):
            ahead.append(line)
            yield line[1] + "\n"

    while True:
        reader = csv.reader(texts(), delimiter=delimiter, skipinitialspace=True)
        try:
            cells = next(reader, None)
            if cells is None:
                return
            if any("\n" in cell for cell in cells):
                taken = (text + "\n" for _, text in islice(ahead, reader.line_num))
                next(csv.reader(taken, reader.dialect, strict=True))
                cells = None if any(_holds_rows(cell, delimiter) for cell in cells) else cells
        except csv.Error:
            cells = None
        fault = _fault(ahead, reader.line_num) if cells is None else None
        yield SheetRow(*ahead[0], cells and [_unguarded(cell) for cell in cells], fault)
        for _ in range(1 if cells is None else reader.line_num):
            ahead.popleft()


def _fault(lines: Iterable[tuple[int, str]], count: int) -> Message:
    limit = csv.field_size_limit()
    if sum(len(text) + 1 for _, text in islice(lines, count)) > limit:
        return phrase("a cell may have at most {count:,} characters.", count=limit)
    return phrase('a quote (") opens a cell, and is not closed.')


def statements_in_cells(row: SheetRow) -> list[Statement]:
    """Those of a row that is no board, where a label and its value may have a cell each."""
    cells = [cell for cell in row.cells or () if cell]
    text = " ".join(cell.rstrip(":") + ":" * (at == 0) for at, cell in enumerate(cells))
    is_pair = len(cells) == 2 and label_meaning(cells[0])
    return statements_in(text if is_pair else ", ".join(cells), row.line)[0]


def cells_in(text: str, delimiter: str) -> list[str]:
    return next(read_rows([(1, text)], delimiter)).cells or []


def _holds_rows(cell: str, delimiter: str) -> bool:
    if "\n" not in cell or delimiter not in cell or (is_deal_string(cell) and is_only_a_deal(cell)):
        return False
    return max(len(re.findall(WHOLE_DOTTED, cell)), cell.count("♠")) >= 3


def _unguarded(cell: str) -> str:
    """An apostrophe or ="..." keeps a spreadsheet from reading a cell as a number."""
    text = cell.strip()
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.strip("'")


def is_comment(text: str) -> bool:
    """Neither "#7" nor "#N/A" starts one."""
    return bool(re.match(r" *#(?!\d)", text)) and not ERROR_VALUE.match(text.lstrip())


def is_row_in_comment(row: SheetRow, headings: Sequence[str]) -> bool:
    """Whether the "# " only starts a label, as in "# 1", with the cards in the cells after it."""
    first, *others = row.cells or [""]
    if first.count(".") >= 3 or not any(is_hand(cell) or is_deal_string(cell) for cell in others):
        return False
    # Without headings, a comma and a space make it a sentence.
    return len(others) + 1 == len(headings) if headings else ", " not in row.text


def is_only_a_deal(cell: str) -> bool:
    """False where the row was cut at the wrong mark, so that the next cell hangs on."""
    return len(cell) <= MAX_DEAL_LENGTH and not _OTHER_CELL.search(cell)


def deal_string_in(cells: list[str], start: str) -> str:
    """Commas may also part the hands of one deal."""
    more = filter(is_dotted, cells) if start.count(".") < 12 else ()
    return " ".join([*start.split(), *more])


def captions_in(cells: list[str]) -> list[str]:
    """Cells such as "Board 3" and "Dealer West", which need no heading."""
    worded = (cell for cell in cells if re.match(r"[^\W\d_]+(?:\d|[ :=#])", cell[:20]))
    return [
        cell for cell in worded if len(cell) < 200 and not is_deal_string(cell) and is_caption(cell)
    ]
