"""Chances and averages as fields of a message."""

from __future__ import annotations

from typing import NamedTuple

from whistsolver.language import Message, Reader, phrase


class Percent(NamedTuple):
    """A chance, never rounded to a certainty."""

    chance: float
    digits: int = 0

    def in_words(self, reader: Reader, form: str = "") -> str:
        least, share = 10.0**-self.digits, f".{self.digits}%"
        if 0 < 100 * self.chance < least:
            return f"<{reader.write(least / 100, share)}"
        if 0 < 100 * (1 - round(self.chance, 9)) < least:
            return f">{reader.write(1 - least / 100, share)}"
        return reader.write(self.chance, share)


class Rounded(NamedTuple):
    """The size of an average, with no more decimals than a player has use for."""

    average: float

    def in_words(self, reader: Reader, form: str = "") -> str:
        size = abs(self.average)
        return reader.write(size, f".{0 if size >= 10 else 1 if size >= 0.1 else 2}f")


def about(figure: object) -> Message:
    return phrase("about {figure}", figure=figure)


def likely(chance: float) -> Message:
    """An estimated chance. A sample with no exception does not make a certainty."""
    return about(Percent(min(max(chance, 0.01), 0.99)))
