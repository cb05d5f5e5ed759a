"""PBN's tokens: tags, the words of their sections, and blank lines. Comments are dropped."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whistsolver.analysis.formats.lines import Line, OnText, Word
from whistsolver.language import Message, phrase

from .loose import has_moves, is_moves, is_table, is_typed

MAX_COMMENT_LENGTH = 1_000_000
_MOST_NOTES = 3
_MAX_TAG_LINES = 4  # One each for the bracket, the name, the value and the closing bracket.

_STRING = r'"((?:[^"\\]|\\.)*)"'
_TAG = re.compile(rf"\[\s*(\w+)\s*{_STRING}\s*\]")
# Word processors curl the quotes.
_TAG_WITHOUT_ESCAPES = re.compile(r'\[\s*(\w+)\s*["“”](.*?)["“”]\s*\]')
_UNFINISHED_TAG = re.compile(rf"\[\s*(?:\w+\s*(?:{_STRING}\s*)?)?")
_TAG_NAME = re.compile(r"\[\s*(\w*)")
_OPENING = re.compile(r'\[\s*\w+\s*["“”]|\{')
# Copying often misses the first bracket.
_LACKS_BRACKET = re.compile(r'\s*\w+\s*"[^"]*"\s*\]')
_ESCAPE = re.compile(r'\\(["\\])')
# A "}" is passed over like a space, since writers nest comments and so leave one too many.
_NEXT = re.compile(r'[\[{;]|"(?:[^"\\]|\\.)*"?|[^\s\[{};"]+')
_BRACE_OR_TEXT = re.compile(r'[{}]|"[^"]*"|;.*|^%.*')
_DEAL_TAG = re.compile(r'^[ \t]*\[Deal\s*"', re.I | re.M)


class Tag(NamedTuple):
    """[Name "value"]. The value is None if the tag is malformed."""

    line: int
    name: str
    value: str | None


class Blank(NamedTuple):
    line: int


Token = Tag | Word | Blank


class _LookAhead:
    """Lines that can be put back. Each is searched for a closing brace once, whoever asks."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = iter(lines)
        self._ahead: deque[Line] = deque()
        self._length = self._closing = 0

    def take(self) -> Line | None:
        if not self._ahead:
            return next(self._lines, None)
        self._count(self._ahead[0], -1)
        return self._ahead.popleft()

    def put_back(self, lines: list[Line]) -> None:
        for line in reversed(lines):
            self._ahead.appendleft(line)
            self._count(line, 1)

    def has_closing_brace(self) -> bool:
        """Whether one comes within the length of a comment."""
        while not self._closing and self._length <= MAX_COMMENT_LENGTH:
            if (line := next(self._lines, None)) is None:
                break
            self._ahead.append(line)
            self._count(line, 1)
        return self._closing > 0

    def _count(self, line: Line, sign: int) -> None:
        self._length += sign * (len(line.text) + 1)
        self._closing += sign * ("}" in line.text)


class Tokenizer:
    """Reads tokens from lines, looking ahead only to the end of a tag or a comment.

    `on_text` is given the lines that are neither tags, comments nor the rows of a section.
    """

    def __init__(self, lines: Iterable[Line], on_text: OnText = lambda _: None) -> None:
        self._lines, self._on_text = _LookAhead(lines), on_text
        self._line = Line(0, "")
        self._column = 0
        self._notes: list[Message] = []
        # The tag whose section is being read, if any, and the words in its last row.
        self._section: str | None = None
        self._row_length = 0
        self._after_blank = False
        # No "{" before this line and column is closed.
        self._unclosed_before = (0, 0)

    def take_notes(self) -> list[Message]:
        """What was doubtful in the text read since the last call."""
        notes, self._notes = self._notes, []
        return notes

    def __iter__(self) -> Iterator[Token]:
        while line := self._lines.take():
            if _LACKS_BRACKET.match(line.text):
                line = Line(line.number, "[" + line.text)
            self._line, self._column = line, 0
            text = line.text.lstrip()
            if not text:
                self._after_blank = True
                if self._section is None:
                    self._on_text(line)
                yield Blank(line.number)
            elif text[0] != "%":
                if text[0] in "[;" or _OPENING.search(text):
                    yield from self._line_of_tags()
                elif self._is_row(line):
                    yield from self._rest_of_line()
                self._after_blank = False

    def _line_of_tags(self) -> Iterator[Token]:
        """Words beside a tag or a comment are other text too, unless a section has use for them."""
        words = []
        for token in self._rest_of_line():
            name = self._section or ""
            if isinstance(token, Word) and not (has_moves(name) or is_table(name)):
                words.append(token.text)
            yield token
        if words:
            self._on_text(Line(self._line.number, " ".join(words)))

    def _is_row(self, line: Line) -> bool:
        """Whether a line without a tag goes on with the section. If not, that has ended."""
        name, text = self._section or "", line.text
        if not (has_moves(name) and is_moves(text)):
            is_apart = self._after_blank and not (is_table(name) and self._fits_table(text))
            if is_apart or is_typed(text):
                self._section = None
            # Right below a tag, it may be the title of a typed deal.
            if self._section is None or not (is_table(name) and re.search(r"\d", text)):
                self._on_text(line)
        self._row_length = len(_NEXT.findall(text))
        return self._section is not None

    def _fits_table(self, text: str) -> bool:
        return self._row_length in (0, len(_NEXT.findall(text))) and bool(re.search(r"\d", text))

    def _rest_of_line(self) -> Iterator[Token]:
        while (found := _NEXT.search(self._line.text, self._column)) and found[0] != ";":
            self._column = found.end()
            if found[0] == "[":
                tag = self._tag(found.start())
                self._section, self._row_length = tag.name, 0
                yield tag
            elif found[0] == "{":
                self._skip_comment()
            else:
                yield Word(self._line.number, found[0])

    def _tag(self, start: int) -> Tag:
        number, text = self._line
        joined: list[Line] = []
        while (
            len(joined) < _MAX_TAG_LINES - 1
            and _UNFINISHED_TAG.fullmatch(text, start)
            and (line := self._lines.take())
        ):
            joined.append(line)
            text += "\n" + line.text
        if found := _TAG.match(text, start) or _TAG_WITHOUT_ESCAPES.match(text, start):
            self._line = Line(number + len(joined), text)
            self._column = found.end()
            return Tag(number, found[1], _ESCAPE.sub(r"\1", found[2]))
        self._lines.put_back(joined)
        self._column = len(self._line.text)
        name = _TAG_NAME.match(self._line.text, start)
        return Tag(number, name[1] if name else "", None)

    def _skip_comment(self) -> None:
        """Go past the first "}", unless that is not there or closes a later comment."""
        opening, column = self._line, self._column
        if (opening.number, column) <= self._unclosed_before:
            return self._skip_unclosed()
        lines = [opening]
        if (end := opening.text.find("}", column)) < 0:
            if not self._lines.has_closing_brace():
                self._unclosed_before = (opening.number, len(opening.text))
                return self._skip_unclosed()
            while end < 0 and (line := self._lines.take()):
                lines.append(line)
                end = line.text.find("}")
        self._line, self._column = lines[-1], end + 1
        comment = opening.text[column:end]
        if len(lines) > 1:
            middle = (line.text for line in lines[1:-1])
            comment = "\n".join([opening.text[column:], *middle, lines[-1].text[:end]])
        if "{" not in comment or self._skip_outer_comment():
            return None
        before, _, inner = comment.rpartition("{")
        if self._is_left_open(before, inner):
            beside = before.rpartition("\n")[2]
            number = lines[before.count("\n")].number
            self._unclosed_before = (number, len(beside) + (0 if "\n" in before else column))
            self._lines.put_back(lines[1:])
            self._line, self._column = opening, column
            return self._skip_unclosed()
        if _DEAL_TAG.search(comment):
            self._note(
                phrase(
                    "the comment from line {first} to line {last} holds a deal, which is not "
                    "read. Does it lack its closing brace?",
                    first=opening.number,
                    last=self._line.number,
                )
            )
        return None

    def _is_left_open(self, before: str, inner: str) -> bool:
        """Whether the record goes on in the text `before` a second "{". A deal may be quoted."""
        if _DEAL_TAG.search(before + inner):
            _, *later_games = re.split(r"\n *\n", before)
            return any(map(_DEAL_TAG.search, later_games))
        return bool(_TAG.search(before)) or any(map(self._goes_on, before.split("\n")[1:]))

    def _goes_on(self, text: str) -> bool:
        """Whether a line is more likely a row of the section than a remark."""
        name = self._section or ""
        if has_moves(name):
            return is_moves(text)
        return is_table(name) and self._fits_table(text)

    def _skip_unclosed(self) -> None:
        """The comment ends where the record goes on: at a tag, a row or another comment."""
        self._note(
            phrase(
                "the comment on line {line} lacks its closing brace, and is taken to end where "
                "the record goes on.",
                line=self._line.number,
            )
        )
        found = _OPENING.search(self._line.text, self._column)
        self._column = found.start() if found else len(self._line.text)
        blank: list[Line] = []
        while not found and (line := self._lines.take()):
            if (
                self._goes_on(line.text)
                or is_typed(line.text)
                or _OPENING.match(line.text.lstrip())
            ):
                self._lines.put_back([*blank, line])
                return
            blank = [] if line.text.strip() else [line]
            self._on_text(line)
            if found := _OPENING.search(line.text):
                self._line, self._column = line, found.start()

    def _note(self, note: Message) -> None:
        if len(self._notes) < _MOST_NOTES:
            self._notes.append(note)

    def _skip_outer_comment(self) -> bool:
        """Comments do not nest, but a "}" that nothing opens shows that the writer thought so."""
        lines, length = [self._line], 0
        brace = _first_brace(self._line.text, self._column)
        while not brace and length <= MAX_COMMENT_LENGTH and (line := self._lines.take()):
            lines.append(line)
            length += len(line.text) + 1
            brace = _first_brace(line.text, 0)
        if brace is None or brace[0] == "{":
            self._lines.put_back(lines[1:])
            return False
        self._line, self._column = lines[-1], brace.end()
        return True


def _first_brace(text: str, start: int) -> re.Match[str] | None:
    """One in a string or in a comment of another kind does not count."""
    found = (each for each in _BRACE_OR_TEXT.finditer(text, start) if each[0] in "{}")
    return next(found, None)
