"""PBN's tokens: tags, the words of their sections, and blank lines. Comments are dropped."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from whistsolver.analysis.formats.lines import Line, Word
from whistsolver.language import Message, phrase

MAX_COMMENT_LENGTH = 1_000_000
_MAX_TAG_LINES = 4  # One each for the bracket, the name, the value and the closing bracket.

_STRING = r'"((?:[^"\\]|\\.)*)"'
_TAG = re.compile(rf"\[\s*(\w+)\s*{_STRING}\s*\]")
# Word processors curl the quotes.
_TAG_WITHOUT_ESCAPES = re.compile(r'\[\s*(\w+)\s*["“”](.*?)["“”]\s*\]')
_UNFINISHED_TAG = re.compile(rf"\[\s*(?:\w+\s*(?:{_STRING}\s*)?)?")
_TAG_NAME = re.compile(r"\[\s*(\w*)")
_STARTS_WITH_TAG = re.compile(r'\s*\[\w+\s*"')
# Copying often misses the first bracket.
_LACKS_BRACKET = re.compile(r'\s*\w+\s*"[^"]*"\s*\]')
_ESCAPE = re.compile(r'\\(["\\])')
# A "}" is passed over like a space, since writers nest comments and so leave one too many.
_NEXT = re.compile(r'[\[{;]|"(?:[^"\\]|\\.)*"?|[^\s\[{};"]+')
_BRACE_OR_TEXT = re.compile(r'[{}]|"[^"]*"|;.*|^%.*')
_DEAL_TAG = re.compile(r'^\s*\[Deal\s*"', re.I | re.M)


class Tag(NamedTuple):
    """[Name "value"]. The value is None if the tag is malformed."""

    line: int
    name: str
    value: str | None


class Blank(NamedTuple):
    line: int


Token = Tag | Word | Blank


class Tokenizer:
    """Reads tokens from lines, looking ahead only to the end of a tag or a comment."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = iter(lines)
        self._put_back: deque[Line] = deque()
        self._line = Line(0, "")
        self._column = 0
        self._notes: list[Message] = []

    def take_notes(self) -> list[Message]:
        """What was doubtful in the text read since the last call."""
        notes, self._notes = self._notes, []
        return notes

    def __iter__(self) -> Iterator[Token]:
        while line := self._next_line():
            if _LACKS_BRACKET.match(line.text):
                line = Line(line.number, "[" + line.text)
            self._line, self._column = line, 0
            if not line.text.strip():
                yield Blank(line.number)
            elif not line.text.lstrip().startswith("%"):
                yield from self._rest_of_line()

    def _next_line(self) -> Line | None:
        return self._put_back.popleft() if self._put_back else next(self._lines, None)

    def _rest_of_line(self) -> Iterator[Token]:
        while (found := _NEXT.search(self._line.text, self._column)) and found[0] != ";":
            self._column = found.end()
            if found[0] == "[":
                yield self._tag(found.start())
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
            and (line := self._next_line())
        ):
            joined.append(line)
            text += "\n" + line.text
        if found := _TAG.match(text, start) or _TAG_WITHOUT_ESCAPES.match(text, start):
            self._line = Line(number + len(joined), text)
            self._column = found.end()
            return Tag(number, found[1], _ESCAPE.sub(r"\1", found[2]))
        self._put_back.extendleft(reversed(joined))
        self._column = len(self._line.text)
        name = _TAG_NAME.match(self._line.text, start)
        return Tag(number, name[1] if name else "", None)

    def _skip_comment(self) -> None:
        """Go past the first "}", or to the next tag if the comment is never closed."""
        start = Line(self._line.number, self._line.text[self._column :])
        lines = [start]
        if "}" not in start.text and not self._read_to(lines, lambda text: "}" in text):
            self._column = len(self._line.text)
            self._put_back.extendleft(reversed(_from_first_tag(lines[1:])))
            return
        comment = "\n".join(line.text for line in lines).partition("}")[0]
        if len(lines) > 1:
            self._line, self._column = lines[-1], 0
        self._column = self._line.text.index("}", self._column) + 1
        if "{" in comment and not self._skip_outer_comment() and _DEAL_TAG.search(comment):
            self._notes.append(
                phrase(
                    "the comment from line {first} to line {last} holds a deal, which is not "
                    "read. Does it lack its closing brace?",
                    first=start.number,
                    last=self._line.number,
                )
            )

    def _skip_outer_comment(self) -> bool:
        """Comments do not nest, but a "}" that nothing opens shows that the writer thought so."""
        lines = [Line(self._line.number, self._line.text[self._column :])]
        if not _first_brace(lines[0].text):
            self._read_to(lines, lambda text: bool(_first_brace(text)))
        brace = _first_brace(lines[-1].text)
        if brace is None or brace[0] == "{":
            self._put_back.extendleft(reversed(lines[1:]))
            return False
        self._line, self._column = lines[-1], brace.end()
        return True

    def _read_to(self, lines: list[Line], is_last: Callable[[str], bool]) -> bool:
        """Add lines up to that one, and tell whether it came."""
        length = 0
        while length <= MAX_COMMENT_LENGTH and (line := self._next_line()):
            lines.append(line)
            length += len(line.text) + 1
            if is_last(line.text):
                return True
        return False


def _first_brace(text: str) -> re.Match[str] | None:
    """One in a string or in a comment of another kind does not count."""
    found = (each for each in _BRACE_OR_TEXT.finditer(text) if each[0] in "{}")
    return next(found, None)


def _from_first_tag(lines: list[Line]) -> list[Line]:
    """The lines from the first tag on, with the blank line before it if that ended a game."""
    for place, line in enumerate(lines):
        if _STARTS_WITH_TAG.match(line.text):
            after_blank = place > 0 and not lines[place - 1].text.strip()
            return lines[place - after_blank :]
    return []
