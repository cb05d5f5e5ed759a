"""PBN's tokens: tags, the words of their sections, and blank lines. Comments are dropped."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whistsolver.analysis.formats.lines import Line, Word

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
_BRACE = re.compile(r"[{}]")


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
        """Go past the "}", or to the next tag if the comment was never closed."""
        if (end := self._line.text.find("}", self._column)) >= 0:
            self._column = end + 1
            return
        passed: list[Line] = []
        length, seen_tag = 0, False
        while length <= MAX_COMMENT_LENGTH and (line := self._next_line()):
            passed.append(line)
            length += len(line.text) + 1
            seen_tag = seen_tag or bool(_STARTS_WITH_TAG.match(line.text))
            brace = _BRACE.search(line.text)
            if brace and brace[0] == "{" and seen_tag:
                break  # The next "}" belongs to another comment, perhaps many games later.
            if (end := line.text.find("}")) >= 0:
                self._line, self._column = line, end + 1
                return
        self._column = len(self._line.text)
        self._put_back.extendleft(reversed(_from_first_tag(passed)))


def _from_first_tag(lines: list[Line]) -> list[Line]:
    """The lines from the first tag on, with the blank line before it if that ended a game."""
    for place, line in enumerate(lines):
        if _STARTS_WITH_TAG.match(line.text):
            after_blank = place > 0 and not lines[place - 1].text.strip()
            return lines[place - after_blank :]
    return []
