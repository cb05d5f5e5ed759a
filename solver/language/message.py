"""A message is an English template and its fields. It becomes a sentence where it is shown.

`make messages` finds the templates by the names of the functions here and of `Reader.say`, so a
template is always written out in the call.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from .reader import ENGLISH, Reader


@dataclass(frozen=True, slots=True)
class Message:
    """With a `plural`, the field `count` picks the form. `str` gives the English."""

    template: str
    fields: Mapping[str, object] = field(default_factory=dict, hash=False)
    plural: str | None = None
    context: str | None = None

    def in_words(self, reader: Reader, form: str = "") -> str:
        if self.plural is None:
            return reader.fill(reader.translate(self.template, self.context), self.fields)
        count = self.fields["count"]
        assert isinstance(count, int)
        return reader.fill(reader.translate_counted(self.template, self.plural, count), self.fields)

    def __str__(self) -> str:
        return self.in_words(ENGLISH)


@dataclass(frozen=True, slots=True)
class Joined:
    """Several things in a row. `last` is a template for the final one and the `rest`."""

    items: tuple[object, ...]
    separator: str
    last: str | None = None

    def in_words(self, reader: Reader, form: str = "") -> str:
        words = [reader.write(item, form) for item in self.items]
        if self.last is None or len(words) < 2:
            return self.separator.join(words)
        fields = {"rest": self.separator.join(words[:-1]), "last": words[-1]}
        return reader.fill(reader.translate(self.last), fields)

    def __str__(self) -> str:
        return self.in_words(ENGLISH)


def phrase(template: str, /, **fields: object) -> Message:
    return Message(template, fields)


def phrase_in(context: str, template: str, /, **fields: object) -> Message:
    """For a word that is translated in more than one way, such as "Lead" or "Play"."""
    return Message(template, fields, context=context)


def counted(singular: str, plural: str, count: int, /, **fields: object) -> Message:
    return Message(singular, {"count": count, **fields}, plural)


def marked(text: str, /) -> str:
    """English that has to stay a string, and that `Reader.translate` can still look up."""
    return text


def joined(items: Iterable[object], separator: str = ", ") -> Joined:
    return Joined(tuple(items), separator)


def all_of(items: Iterable[object]) -> Joined:
    return Joined(tuple(items), ", ", marked("{rest} and {last}"))


def any_of(items: Iterable[object]) -> Joined:
    return Joined(tuple(items), ", ", marked("{rest} or {last}"))
