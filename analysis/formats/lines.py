"""Bytes to numbered lines of text, whatever the encoding and the line ends."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from math import inf
from typing import BinaryIO, NamedTuple

from whistsolver.language import phrase

from .board import FormatError
from .foreign import refuse_foreign

MAX_LINE_LENGTH = 1_000_000
_CHUNK_BYTES = 1 << 16
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1254", "mac_roman"]
# Like a byte order mark, what a file declares at its start must hold for its later chunks.
_TURKISH = b"charset=windows-1254\n"
_LINE_END = re.compile(r"\r\n|\r|\n")
# No text has these. Tab, form feed, escape and DOS's end-of-file mark do turn up.
_BINARY = re.compile(r"[\x00-\x06\x0e-\x19]")
# Left behind when a terminal's output is saved.
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


class Line(NamedTuple):
    number: int
    text: str


# Is given the lines that are no part of a file's records.
OnText = Callable[[Line], object]


class Word(NamedTuple):
    """A call, a card, a mark or a cell of a table, as written."""

    line: int
    text: str


def read_lines(stream: BinaryIO) -> Iterator[Line]:
    """Read UTF-8, UTF-16 with its byte order mark, Windows-1252 or 1254, or Mac Roman."""
    for number, text in enumerate(_split(_decoded(stream)), 1):
        if _BINARY.search(text):
            raise FormatError.at(
                number, phrase("this is binary data, not text. Save it as text or CSV, in UTF-8.")
            )
        if len(text) > MAX_LINE_LENGTH:
            raise FormatError.at(
                number,
                phrase("a line may have at most {count:,} characters.", count=MAX_LINE_LENGTH),
            )
        yield Line(number, _COLOUR_CODE.sub("", text).strip("\ufeff\x1a"))


def _decoded(stream: BinaryIO) -> Iterator[str]:
    """Each chunk is decoded alone, since a file's first Ö may come after megabytes of ASCII."""
    from charset_normalizer import from_bytes

    mark = b""
    for place, chunk in enumerate(_chunks(stream)):
        if place == 0:
            refuse_foreign(chunk)
        # Cards look like noise in any language, so only a declaration and whether the bytes fit may
        # count. Weighing the noise would misread UTF-8 that has suits' signs.
        match = from_bytes(
            mark + chunk,
            cp_isolation=_ENCODINGS,
            steps=1,
            chunk_size=0,
            threshold=inf,
            language_threshold=inf,
        ).best()
        assert match is not None  # Any bytes are Mac Roman.
        yield str(match).removeprefix(mark.decode(match.encoding))
        mark = {"utf_16": bytes(match.raw[:2]), "cp1254": _TURKISH}.get(match.encoding, b"")


def _chunks(stream: BinaryIO) -> Iterator[bytes]:
    """Two bytes below 128 end a character in every encoding."""
    while chunk := bytearray(stream.read(_CHUNK_BYTES)):
        while not chunk[-2:].isascii() and len(chunk) < MAX_LINE_LENGTH:
            if not (more := stream.read(2)):
                break
            chunk += more
        yield bytes(chunk)


def _split(chunks: Iterator[str]) -> Iterator[str]:
    """The lines, ending early with the start of any that is too long to keep."""
    rest, after_return = "", False
    for chunk in chunks:
        # A chunk can end between the two characters of a Windows line end.
        *lines, rest = _LINE_END.split(rest + (chunk.removeprefix("\n") if after_return else chunk))
        after_return = chunk.endswith("\r")
        yield from lines
        if len(rest) > MAX_LINE_LENGTH:
            break
    if rest:
        yield rest
