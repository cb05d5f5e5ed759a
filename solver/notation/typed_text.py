"""Tidies typed text, and settles which language it is in."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from whistsolver.errors import DealError, NotationError, WhistError, quoted
from whistsolver.language import Message, Reader, all_of, phrase
from whistsolver.language.vocabulary import LANGUAGES

MAX_TEXT_LENGTH = 100_000
# Stands for a label that names no seat. No tidied text has this character of its own.
NO_SEAT = "\ue000"

_Value = TypeVar("_Value")

_DOUBTS = {
    "D": phrase("D is diamonds in English but the queen in Swedish"),
    "HJ": phrase("HJ is the jack of hearts in English but hjärter in Swedish"),
}
_PLAIN_FORMS = str.maketrans(
    dict(zip("♤♡❤♢◆♧", "♠♥♥♦♦♣", strict=True))
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | {NO_SEAT: "\ufffd"}
    | dict.fromkeys("\u2018\u2019\u201c\u201d", '"')
    # Phones put a variation selector after a suit, and web pages leave zero-width marks.
    | dict.fromkeys("\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
)


def tidy(text: object) -> str:
    """Upper case, with one form of each suit symbol, dash and space."""
    plain = str(text)
    check_length(plain)
    if not plain.isascii():
        # This also undoes a phone's change of three dots into one character.
        plain = unicodedata.normalize("NFKC", plain).translate(_PLAIN_FORMS)
    return plain.upper()


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Tidied text in a message, until `as_typed` has put the user's own in its place."""

    text: str
    within: str = ""

    def in_words(self, reader: Reader, form: str = "") -> str:
        return quoted(self.text.strip())


def at_row(row: int, error: WhistError) -> WhistError:
    """Mark the error with the row of the text that has the fault, from 0."""
    vars(error)["row"] = row
    return error


def row_of(error: WhistError) -> int:
    return int(vars(error).get("row", 0))


def as_typed(message: object, typed: str) -> object:
    """The message, with its excerpts as they stand in `typed`."""
    if isinstance(message, Excerpt):
        typed = original(message.within, typed) if message.within else typed
        return quoted(original(message.text, typed))
    if isinstance(message, Message):
        fields = {name: as_typed(value, typed) for name, value in message.fields.items()}
        return replace(message, fields=fields)
    return as_typed(message.message, typed) if isinstance(message, WhistError) else message


def original(tidied: str, typed: str) -> str:
    """The part of `typed` that was tidied into this."""
    typed = unicodedata.normalize("NFC", typed)
    letters = [(new, at) for at, old in enumerate(typed) for new in tidy(old) if not new.isspace()]
    whole, wanted = "".join(new for new, _ in letters), "".join(tidied.split())
    # `settle_hj` may have written HJ out.
    for part in (wanted, wanted.replace("♥", "HJ"), wanted.replace("♥J", "HJ")):
        if part and (start := whole.find(part)) >= 0:
            return typed[letters[start][1] : letters[start + len(part) - 1][1] + 1]
    # The rows of a hand may have other hands between them.
    rows = tidied.strip().split("\n")
    return original(rows[0], typed) + " ..." if len(rows) > 1 else rows[0]


def settle_hj(text: str) -> str:
    """HJ is hjärter, or the jack of hearts. Write it out where the other suits show which."""
    if "HJ" not in text:
        return text
    if re.search(r"SP(?!ADE(?!R))|RU|KL|^\s*HJ ?[AKQJ][\sAKQJT\d]*$", text):
        return re.sub("HJ(?![ÄA]RTER)", "♥", text)
    if re.search(r"\b[SC] ?[\dAKQJT]|^\s*HJ\s*$", text):
        return re.sub("HJ(?![ÄA]RTER)", "♥J", text)
    return text


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise NotationError(
            phrase("Cards as text may take at most {count:,} characters.", count=MAX_TEXT_LENGTH)
        )


def check_language(lang: str | None) -> None:
    if lang is not None and lang not in LANGUAGES:
        raise NotationError(phrase("{text} is not a language. Use en or sv.", text=quoted(lang)))


def read_typed(read: Callable[[str, str], _Value], text: object, lang: str | None) -> _Value:
    """What `read` makes of the text, once that is tidied and its language is settled."""
    tidied = settle_hj(tidy(text))
    try:
        return in_one_language(lambda language: read(tidied, language), tidied, lang)
    except WhistError as error:
        raise type(error)(as_typed(error, str(text))) from None


def in_one_language(read: Callable[[str], _Value], text: str, lang: str | None) -> _Value:
    """What `read` makes of the tidied `text`, in the only language in which it makes sense.

    English letters are the standard notation, so "sv" falls back on them.
    """
    check_language(lang)
    if lang == "en":
        return read("en")
    values: list[_Value] = []
    errors: dict[str, WhistError] = {}
    for language in ("sv", "en"):
        try:
            values.append(read(language))
        except WhistError as error:
            errors[language] = error
        if lang == "sv" and (values or isinstance(errors["sv"], DealError)):
            break
    if not values:
        raise _likeliest(errors, text, lang)
    if values[0] != values[-1]:
        doubts = [doubt for word, doubt in _DOUBTS.items() if word in text]
        raise NotationError(
            phrase(
                "The text is ambiguous: {doubts}. Give {@lang} en or {@lang} sv.",
                doubts=all_of(doubts or [phrase("it reads differently in English and Swedish")]),
            )
        )
    return values[0]


def _likeliest(errors: dict[str, WhistError], text: str, lang: str | None) -> WhistError:
    """The error of the language that the writer seems to have meant."""
    for error in reversed(errors.values()):
        if isinstance(error, DealError):  # Every word made sense in that language.
            return error
    return errors["sv" if _is_swedish(text, lang) else "en"]


def _is_swedish(text: str, lang: str | None) -> bool:
    """Where the ranks are mixed, those that are fewer are the slips."""
    if "Q" not in text and (lang == "sv" or any(word in text for word in ("NORD", "RU", "KL"))):
        return True
    holdings = " ".join(re.findall(r"(?:[.:♠♥♦♣]|\bSP|\bRU|\bKL)(?:[ \dAKQJTEDX]|(?<=K)N)*", text))
    # A D may also be diamonds, and an E East.
    swedish = r"KN|(?<=[.♠♥♦♣PUL]) ?[ED]|(?<=[.:E])[EKD]?D|:E"
    return len(re.findall(swedish, holdings)) > text.count("Q")
