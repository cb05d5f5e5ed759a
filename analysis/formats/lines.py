"""Bytes to numbered lines of text, whatever the encoding and the line ends."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from whistsolver.language import phrase

from .board import FormatError

MAX_LINE_LENGTH = 1_000_000
_CHUNK_BYTES = 1 << 16
_LINE_END = re.compile(r"\r\n|\r|\n")
# No text has these. Tab, form feed, escape and DOS's end-of-file mark do turn up.
_BINARY = re.compile(r"[\x00-\x06\x0e-\x19]")
# Left behind when a terminal's output is saved.
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


class Line(NamedTuple):
    number: int
    text: str


class Word(NamedTuple):
    """A call, a card, a mark or a cell of a table, as written."""

    line: int
    text: str


def read_lines(stream: BinaryIO) -> Iterator[Line]:
    """Read UTF-8, UTF-16 or Windows-1252."""
    start = stream.read(4)
    wide = _kind_of_utf16(start)
    # Latin-1 keeps every byte, so each line can be decoded alone: joined files mix encodings.
    decoder = codecs.getincrementaldecoder(wide or "latin-1")("replace")
    chunks = (decoder.decode(chunk) for chunk in _chunks(start, stream))
    for number, text in enumerate(_split(chunks), 1):
        if _BINARY.search(text):
            raise FormatError.at(number, phrase("this is binary data, not text."))
        if len(text) > MAX_LINE_LENGTH:
            raise FormatError.at(
                number,
                phrase("a line may have at most {count:,} characters.", count=MAX_LINE_LENGTH),
            )
        decoded = text if wide else _decode(text)
        yield Line(number, _COLOUR_CODE.sub("", decoded).strip("\ufeff\x1a"))


def _kind_of_utf16(start: bytes) -> str | None:
    """Without a byte order mark, UTF-16 shows itself by a zero in every other byte."""
    if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    zeros = tuple(byte == 0 for byte in start)
    if zeros == (False, True, False, True):
        return "utf-16-le"
    return "utf-16-be" if zeros == (True, False, True, False) else None


def _chunks(start: bytes, stream: BinaryIO) -> Iterator[bytes]:
    yield start
    while chunk := stream.read(_CHUNK_BYTES):
        yield chunk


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


def _decode(latin1: str) -> str:
    raw = latin1.encode("latin-1")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")
