"""Kinds of file that people bring and that are not read, so that the refusal can name them."""

from __future__ import annotations

import re

from whistsolver.language import Message, marked, phrase

from .board import FormatError

# Three hands of two digits a card, and four hands that each have four signs for the suits.
_BRI = rb"(?:[0-4]\d|5[0-2]){39}"
_DGE = rb"(?:(?:[\x03-\x06\x80-\xff][2-9TJQKA]{0,13}){4}){4}"
_RBN = rb"(?m:^% ?RB[NX]\b|(?:^H |\bH\{)[NESW][:;](?:\w{0,13}\.){3}\w*[:;])"
_DEALING_FILES = ((".dup", _BRI + _DGE), (".bri", _BRI), (".dge", _DGE))
_SPREADSHEETS = (
    (".ods", rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis\.opendocument\.spreadsheet"),
    (".xlsx", rb"PK\x03\x04(?s:.*?)xl/(?:work|_rels|theme|styles)"),
)
_OTHERS = (
    (marked("a Word document (.docx)"), rb"PK\x03\x04(?s:.*?)word/(?:document|_rels)"),
    (marked("an old Excel or Word file (.xls or .doc)"), rb"\xd0\xcf\x11\xe0"),
    (marked("a zip archive"), rb"PK\x03\x04"),
    (marked("a PDF document"), rb"%PDF-"),
)


def refuse_foreign(start: bytes) -> None:
    """Raise if a file that starts so is of a known kind that cannot be read."""
    if cause := _cause(start):
        raise FormatError.at(1, cause)


def _cause(start: bytes) -> Message | None:
    for ending, pattern in _DEALING_FILES:
        if re.match(pattern, start):
            return phrase(
                "this is a {ending} file for a dealing machine, which is not read. "
                "Save the deals as PBN in the program that made it.",
                ending=ending,
            )
    for ending, pattern in _SPREADSHEETS:
        if re.match(pattern, start, re.S):
            return phrase(
                "this is an {ending} workbook, which is not read. Save the sheet as CSV.",
                ending=ending,
            )
    for kind, pattern in _OTHERS:
        if re.match(pattern, start):
            return phrase(
                "this is {kind}, which is not read. Save its deals as PBN, CSV or plain text.",
                kind=Message(kind),
            )
    if b'[Deal "' not in start and re.search(_RBN, start):
        return phrase(
            "this is RBN (Richard's Bridge Notation), which is not read. Save it as PBN or LIN."
        )
    return None
