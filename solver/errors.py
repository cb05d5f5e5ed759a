"""The kinds of bad input. Each is a ValueError whose message says what to mend."""

from __future__ import annotations

from .language import Reader


class Worded(BaseException):
    """An exception that keeps its `message` as data. `str` gives the English."""

    def __init__(self, *message: object) -> None:
        super().__init__(*map(str, message))
        self.message = message[0] if len(message) == 1 else str(self)

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.write(self.message)


class WhistError(Worded, ValueError):
    """Any input that the library cannot use."""


class NotationError(WhistError):
    """Text that does not name a card, seat, suit, hand or deal."""


class DealError(WhistError):
    """Cards that cannot make a deal: one is repeated, or the hands differ in length."""


class IllegalPlayError(WhistError):
    """A card that the player to move may not play."""


def quoted(text: object, limit: int = 40) -> str:
    """Quote users' text for a message: short, and with control characters escaped."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "...")


def printable(text: str) -> str:
    """Users' text without the characters that a terminal would obey."""
    return "".join(character for character in text if character.isprintable())
