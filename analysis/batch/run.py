"""Running a batch: check what its file already has, and add the rest in order."""

from __future__ import annotations

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from whistsolver.analysis.jobs.journal import Journal, difference
from whistsolver.analysis.jobs.workers import OnProgress, Workers
from whistsolver.errors import WhistError, quoted
from whistsolver.language import Message, phrase

from .forms import Form
from .rows import FORMAT, IDENTITY, Item, Row

_HOW_TO_MEND = phrase("Delete that line and those after it, and their deals will be solved again.")


@dataclass(slots=True)
class Count:
    """The rows so far: all, those that an earlier run wrote, and those that are errors."""

    rows: int = 0
    kept: int = 0
    errors: int = 0


def resume(
    journal: Journal,
    form: Form,
    items: Iterator[Item],
    count: Count,
    on_row: Callable[[], object],
    as_begun: Callable[[Item, Callable[[Item], bool]], Item] = lambda item, _: item,
) -> None:
    """Use up an item for each row of the file, and leave the file ready for the next.

    Every row names its deal and its settings, and is checked against them, so a file needs no
    companion. Nothing is changed unless the whole file passes. `as_begun` may choose another
    reading of an item, given a test of whether one fits the row.
    """
    number = 0
    for number, line in enumerate(journal.lines(), 1):
        text = line.removeprefix(BOM_UTF8).strip()
        if number == 1 and line.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            raise WhistError(
                phrase(
                    "Cannot go on with {name}: it is UTF-16. Save it as UTF-8.", name=journal.name
                )
            )
        if number == 1 and form.header:
            if form.is_header(text.replace(b";", b",")) and b";" in text:
                raise WhistError(
                    phrase(
                        "Cannot go on with {name}: it has semicolons between its columns. "
                        "Save it with commas.",
                        name=journal.name,
                    )
                )
            if not form.is_header(text):
                raise _refusal(journal, phrase("its columns are not those of this batch"))
        elif text:
            row = _read(journal, form, text, number, count.rows)
            if row.get("index") != form.as_read("index", count.rows):
                cause = phrase(
                    "index {index} should be here, so rows were removed, repeated or sorted",
                    index=count.rows,
                )
                raise _bad_line(journal, number, cause)
            item = next(items, None)
            _check(journal, form, row, item and as_begun(item, partial(_fits, form, row)), number)
            count.rows = count.kept = count.rows + 1
            count.errors += "error" in row
            on_row()
    start = journal.torn.rstrip(b"\0")[: len(form.opening)]
    if not count.rows and not (number and form.header) and not form.opening.startswith(start):
        raise _refusal(journal, phrase("it is not the file of a batch"))
    journal.cut_torn_line()
    if not number:
        journal.write(form.header)


def solve_rest(
    form: Form,
    items: Iterator[Item],
    workers: Workers,
    count: Count,
    write: Callable[[bytes], object],
    on_progress: OnProgress,
) -> None:
    """Input that cannot be read on is raised only once every deal before it has its row."""
    faults: list[WhistError] = []

    def take(size: int) -> list[Item]:
        chunk: list[Item] = []
        try:
            chunk.extend(islice(items, size))
        except WhistError as error:
            faults.append(error)
        return chunk

    for lines, rows, errors in workers.share_out(partial(_solve_chunk, form), take, on_progress):
        write(lines)
        count.rows += rows
        count.errors += errors
    for fault in faults:
        raise fault


def _solve_chunk(form: Form, items: Sequence[Item]) -> tuple[bytes, int, int]:
    rows = list(form.batch.rows(items))
    return form.write(rows), len(rows), sum("error" in row for row in rows)


def _read(journal: Journal, form: Form, text: bytes, number: int, rows_before: int) -> Row:
    try:
        row = form.read(text)
        version = int(row["format"])
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
        if not rows_before and not form.header:
            raise _refusal(journal, phrase("it is not the JSON Lines of a batch")) from None
        raise _bad_line(journal, number, phrase("this is not a row of a batch")) from None
    if version != FORMAT:
        raise journal.other_format(version, FORMAT)
    return row


def _check(journal: Journal, form: Form, row: Row, item: Item | None, number: int) -> None:
    if item is None:
        raise _refusal(
            journal,
            phrase("it has more rows than the input has deals, from line {line}", line=number),
        )
    if differences := _differences(form, row, item):
        is_same_deal = row.get("deal") == form.batch.head(item).get("deal")
        if item.is_stated and (is_same_deal or "error" in row):
            raise _not_as_stated(journal, number, differences[0])
        cause = phrase(
            "it has results of other input or settings. On line {line}, {difference}",
            line=number,
            difference=differences[0],
        )
        raise _refusal(journal, cause)


def _not_as_stated(journal: Journal, line: int, difference: Message) -> WhistError:
    cause = phrase(
        "the row is not solved as the input states: {difference}. It comes from other input or "
        "settings, or from a release that did not read that statement",
        difference=difference,
    )
    remedy = phrase("{remedy} Or name a new file.", remedy=_HOW_TO_MEND)
    return _bad_line(journal, line, cause, remedy)


def _fits(form: Form, row: Row, item: Item) -> bool:
    return not _differences(form, row, item)


def _differences(form: Form, row: Row, item: Item) -> list[Message]:
    wanted = form.batch.head(item)
    # A row that has a value would be the same under any timeout.
    if "timeout" in row:
        wanted["timeout"] = form.batch.limits.timeout
    return [
        difference(key, _shown(row.get(key)), _shown(wanted.get(key)))
        for key in (*IDENTITY, "timeout")
        if row.get(key) != form.as_read(key, wanted.get(key))
    ]


def _shown(value: object) -> object:
    return phrase("not given") if value is None else quoted(value, 80)


def _bad_line(
    journal: Journal, line: int, cause: Message, remedy: Message = _HOW_TO_MEND
) -> WhistError:
    return WhistError(
        phrase(
            "{name}, line {line}: {cause}. {remedy}",
            name=journal.name,
            line=line,
            cause=cause,
            remedy=remedy,
        )
    )


def _refusal(journal: Journal, cause: Message) -> WhistError:
    return WhistError(
        phrase(
            "Cannot go on with {name}: {cause}. Use the command that made it, or name a new file.",
            name=journal.name,
            cause=cause,
        )
    )
