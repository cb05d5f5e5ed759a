"""Whoever a message is for: their language, and how they write cards and numbers."""

from __future__ import annotations

import gettext
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from string import Formatter

CATALOGUES = os.path.join(os.path.dirname(__file__), "catalogues")

_SWEDISH_NUMBERS = str.maketrans({",": " ", ".": ",", "%": "\N{NO-BREAK SPACE}%"})


@dataclass(frozen=True)
class Reader:
    """Fills in templates. A field puts itself into words if it has `in_words(reader, form)`.

    In `{seat:letter}` the form is "letter". A number takes Python's formats, as in `{points:+.2f}`.
    `{suit!c}` starts with a capital. `{@bids}` is the reader's name for the input `bids`, and
    `{option!f}` for the input that the field `option` names.

    A reader with a `place`, which is a seat's number, sits at the table and calls the others Left,
    Partner and Right. `unnamed_cards` only stand in for the reader's x's, and are written as x.
    """

    language: str = "en"
    place: int | None = field(default=None, kw_only=True)
    unnamed_cards: frozenset[object] = field(default=frozenset(), kw_only=True)

    @property
    def swedish(self) -> bool:
        return self.language == "sv"

    def say(self, template: str, /, **fields: object) -> str:
        return self.fill(self.translate(template), fields)

    def say_counted(self, singular: str, plural: str, count: int, /, **fields: object) -> str:
        template = self.translate_counted(singular, plural, count)
        return self.fill(template, {"count": count, **fields})

    def write(self, value: object, form: str = "") -> str:
        """A message, an error, a seat, a number or any other field, by itself."""
        if in_words := getattr(value, "in_words", None):
            return str(in_words(self, form))
        if isinstance(value, int | float) and self.swedish:
            return format(value, form).translate(_SWEDISH_NUMBERS)
        return format(value, form) if form else str(value)

    def input_name(self, keyword: str) -> str:
        """Each door has its own name for an input. In Python it is the keyword."""
        return keyword

    def fill(self, template: str, fields: Mapping[str, object]) -> str:
        parts: list[str] = []
        for text, name, form, conversion in _pieces(template):
            if name and (name.startswith("@") or conversion == "f"):
                words = self.input_name(str(fields[name]) if conversion else name[1:])
            else:
                words = "" if name is None else self.write(fields[name], form or "")
            # "your side" has no capital of its own, as "North-South" has.
            is_name = (
                self.place is not None and not form and isinstance(fields.get(name or ""), Enum)
            )
            opens = (
                is_name and template.endswith(".") and (text.endswith(". ") or not (parts or text))
            )
            parts += [text, sentence_case(words) if conversion == "c" or opens else words]
        return "".join(parts)

    def translate(self, english: str, context: str | None = None) -> str:
        catalogue = _catalogue(self.language)
        return catalogue.pgettext(context, english) if context else catalogue.gettext(english)

    def translate_counted(self, singular: str, plural: str, count: int) -> str:
        return _catalogue(self.language).ngettext(singular, plural, count)


ENGLISH = Reader()


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _pieces(template: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    return tuple(Formatter().parse(template))


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with open(os.path.join(CATALOGUES, f"{language}.mo"), "rb") as file:
        return gettext.GNUTranslations(file)
