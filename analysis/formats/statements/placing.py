"""Which deal of a typed text each statement is about: the one below it, or the one above."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from whistsolver.errors import quoted
from whistsolver.language import Message, phrase
from whistsolver.notation.recognising import PLAIN_STRING

from .sentences import statements_in
from .tables import PrintedTable, table_headed
from .words import Statement

_MOST_LINES_KEPT = 1000
_TITLE = r"(?i)\W*(?:BOARD|DEAL|HAND|BRICKA|GIV) ?(?:NO\.? ?|NR\.? ?|#)?\d"
_VERDICT = r", (?:against|mot) \d+ (?:after|efter) \S+\.\s*$"


def _without_explanations(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A verdict of `--why` and the lines indented under it name cards, but state nothing."""
    indent = None
    for line, text in lines:
        own = len(text) - len(text.lstrip())
        if indent is None or own <= indent or not text.strip():
            indent = own if len(text) < 200 and re.search(_VERDICT, text) else None
        yield line, text if indent is None else ""


@dataclass(slots=True)
class _Paragraph:
    first: int
    last: int


class _Said(NamedTuple):
    """A line with statements, or a board's title. Some can only stand below their deal."""

    line: int
    paragraph: _Paragraph
    statements: list[Statement]
    is_title: bool = False
    is_below: bool = False


class Placing:
    """Collects the statements of the lines that pass through `without_statements`."""

    def __init__(self) -> None:
        self._said: deque[_Said] = deque(maxlen=_MOST_LINES_KEPT)
        # Where this file puts each kind of statement, once a deal has shown it.
        self._is_above: dict[str | None, bool] = {}
        self._heading: Statement | None = None
        self._is_first = True
        self._meanings: set[str | None] = set()  # Of those since the last title.

    def without_statements(self, lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        paragraph, is_plain = _Paragraph(0, -1), re.compile(PLAIN_STRING).fullmatch
        table: PrintedTable | None = None
        for line, text in _without_explanations(lines):
            if table and table.take(text):
                yield line, ""
                continue
            self._close(table, paragraph)
            table, rest = None, text
            if text.strip(" \t-=_*"):
                paragraph = paragraph if paragraph.last == line - 1 else _Paragraph(line, line)
                paragraph.last = line
                if not is_plain(text):
                    table = table_headed(text, line, names_game="game" in self._meanings)
                    rest = text if table else self._note(text, line, paragraph)
            yield line, rest
        self._close(table, paragraph)

    def _note(self, text: str, line: int, paragraph: _Paragraph) -> str:
        statements, rest = statements_in(text, line)
        is_title = bool(re.match(_TITLE, rest))
        if statements or is_title:
            meanings = {statement.meaning for statement in statements}
            self._meanings = meanings if is_title else self._meanings | meanings
            self._said.append(_Said(line, paragraph, statements, is_title, "table" in meanings))
        return rest

    def _close(self, table: PrintedTable | None, paragraph: _Paragraph) -> None:
        if table and table.statements:
            self._said.append(_Said(table.line, paragraph, table.statements, is_below=True))

    def take(
        self, first: int, last: int, following: float = inf
    ) -> tuple[list[Statement], list[Message]]:
        """The statements of the deal on those lines, the nearest first, and notes on doubts.

        The next deal starts on the line `following`.
        """
        if not (self._said or self._heading):
            self._is_first = False
            return [], []
        own = self._before(last + 1)
        above = [said for said in own if said.line < first]
        self._note_habit(above, is_above=True)
        below, notes = self._below(last, following, own)
        self._note_habit(below, is_above=False)
        above.sort(key=lambda said: -said.paragraph.first)
        ordered = [*own[len(above) :], *above, *below]
        statements = [statement for said in ordered for statement in said.statements]
        return statements, notes + self._on_heading(statements, first)

    def _before(self, line: float) -> list[_Said]:
        taken = []
        while self._said and self._said[0].line < line:
            taken.append(self._said.popleft())
        return taken

    def _note_habit(self, lines: list[_Said], *, is_above: bool) -> None:
        for said in lines:
            for statement in said.statements:
                if statement.meaning and not said.is_below:
                    self._is_above.setdefault(statement.meaning, is_above)

    def _below(
        self, last: int, following: float, own: list[_Said]
    ) -> tuple[list[_Said], list[Message]]:
        """Of the lines between two deals, those up to the first that is the next deal's."""
        between = [said for said in self._said if said.line < following]
        if following == inf:
            return self._before(inf), []
        title = next((said.line for said in between if said.is_title), None)
        start = title or following
        notes: list[Message] = []
        for said in between:
            if said.line >= start:
                break
            is_near_last, is_near_next = said.paragraph.first <= last, said.paragraph.last >= start
            if said.is_below:
                is_next = False
            elif is_near_last != is_near_next:
                is_next = is_near_next
            elif title or (habit := self._habit(said)) is not None:
                is_next = not title and bool(habit)
            else:
                is_next = any(each.statements for each in own) and not is_near_last
                notes += [] if notes else _doubt(said, is_next)
            start = said.line if is_next else start
        return self._before(start), notes

    def _habit(self, said: _Said) -> bool | None:
        known = (self._is_above.get(statement.meaning) for statement in said.statements)
        usual = set(self._is_above.values())
        otherwise = usual.pop() if len(usual) == 1 else None
        return next((is_above for is_above in known if is_above is not None), otherwise)

    def _on_heading(self, statements: list[Statement], first: int) -> list[Message]:
        """The first deal's mode may have been meant for the whole file."""
        heading, was_first = self._heading, self._is_first
        terms = [each for each in statements if each.meaning in ("mode", "trump")]
        above = (each for each in terms if was_first and each.line < first)
        self._heading, self._is_first = next(above, None), False
        if heading is None or terms:
            return []
        return [
            phrase(
                "{text}, on line {line}, holds for the first deal only. Repeat it for each deal "
                "that it is meant for.",
                text=quoted(heading.text),
                line=heading.line,
            )
        ]


def _doubt(said: _Said, is_next: bool) -> list[Message]:
    known = [statement for statement in said.statements if statement.meaning]
    if not known:
        return []
    where = phrase("the deal below it") if is_next else phrase("the deal above it")
    return [
        phrase(
            "{text}, on line {line}, stands between two deals, and is taken to be about {deal}. "
            "An empty line between the boards settles it.",
            text=quoted(known[0].text),
            line=said.line,
            deal=where,
        )
    ]
