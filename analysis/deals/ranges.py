"""What is said about a hand that is not seen: its strength, its suit lengths and its shape."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from whistsolver.cards import Suit
from whistsolver.errors import NotationError, WhistError, quoted
from whistsolver.language import ENGLISH, Message, Reader, joined, phrase
from whistsolver.seats import Seat

from .shapes import Shape, checked_shapes, shapes_in_words, take_shapes

Span = tuple[int, int]

_MOST = {"hcp": 37, "aces": 4} | {suit.full_name: 13 for suit in Suit}
_WORDS = dict.fromkeys(("hcp", "hp", "points", "pts"), "hcp")
_WORDS |= dict.fromkeys(("ace", "aces", "ess"), "aces")
_WORDS |= {suit.full_name[:-1]: suit.full_name for suit in Suit}
_NUMBERS = r"(?:<=?|>=?)?[0-9]{1,3}(?:-[0-9]{1,3}|[-+])?"
_TOKEN = re.compile(_NUMBERS + r"|[^\W\d_]+|[^\s=:]")
_EXAMPLE = phrase('Write ranges such as "15-17 hcp, 5+ spades, 0-2 hearts, 2 aces".')
_SHAPE_EXAMPLE = phrase('A shape is "balanced", or a pattern such as 5431.')
_EXAMPLES = joined((_EXAMPLE, _SHAPE_EXAMPLE), " ")
MEASURE_WORDS: dict[str, Message | Suit] = {"hcp": phrase("hcp"), "aces": phrase("aces")}
MEASURE_WORDS |= {suit.full_name: suit for suit in Suit}


@dataclass(frozen=True, slots=True)
class Ranges:
    """The least and the most of each thing in a seat's 13 cards as dealt.

    `hcp` are high-card points: 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack.
    With `shapes`, such as (5, 4, 3, 1), the hand has one of them, in any order of the suits.
    """

    hcp: Span = (0, 37)
    aces: Span = (0, 4)
    spades: Span = (0, 13)
    hearts: Span = (0, 13)
    diamonds: Span = (0, 13)
    clubs: Span = (0, 13)
    shapes: tuple[Shape, ...] = ()

    def __post_init__(self) -> None:
        for name, limit in _MOST.items():
            least, most = getattr(self, name)
            if not 0 <= least <= most <= limit:
                raise WhistError(
                    phrase(
                        "No hand has {span} {measure}. A range goes from low to high, within 0 to "
                        "{limit}.",
                        span=_span_text((least, most)),
                        measure=MEASURE_WORDS[name],
                        limit=limit,
                    )
                )
            object.__setattr__(self, name, (least, most))
        object.__setattr__(self, "shapes", checked_shapes(self.shapes))

    @classmethod
    def parse(cls, text: Ranges | str) -> Ranges:
        """Read "15-17 hcp, 5+ spades, 2- H", "hcp=15-17 S=5+ H<3" or "balanced or 5431"."""
        if isinstance(text, Ranges):
            return text
        tidy = re.sub(r"[\u2010-\u2015\u2212]", "-", re.sub(r"[\ufe0e\ufe0f]", "", text))
        tidy = re.sub(r"(?<=[0-9])\s*-\s*(?=[0-9])", "-", " ".join(tidy.split()))
        tidy = re.sub(r"([<>]=?) ", r"\1", tidy)
        shapes, tidy = take_shapes(tidy)
        words = [word for word in _TOKEN.findall(tidy) if word not in (",", ";")]
        if not (words or shapes) or len(words) % 2:
            raise NotationError(
                phrase(
                    "{text} is not a list of ranges. {example}",
                    text=quoted(text),
                    example=_EXAMPLES,
                )
            )
        spans: dict[str, Span] = {}
        for pair in zip(words[::2], words[1::2], strict=True):
            word, numbers = sorted(pair, key=lambda part: bool(re.fullmatch(_NUMBERS, part)))
            name = _measure(word)
            if not name or not re.fullmatch(_NUMBERS, numbers):
                raise NotationError(
                    phrase(
                        "{text} is not a range. {example}",
                        text=quoted(" ".join(pair)),
                        example=_EXAMPLES,
                    )
                )
            if name in spans:
                raise NotationError(
                    phrase(
                        "{text} gives two ranges for {measure}.",
                        text=quoted(text),
                        measure=MEASURE_WORDS[name],
                    )
                )
            spans[name] = _span(numbers, _MOST[name])
        return cls(**spans, shapes=shapes)

    @property
    def lengths(self) -> tuple[Span, ...]:
        return self.spades, self.hearts, self.diamonds, self.clubs

    def in_words(self, reader: Reader, form: str = "") -> str:
        parts = [
            f"{_span_text(getattr(self, name), limit)} {reader.write(MEASURE_WORDS[name])}"
            for name, limit in _MOST.items()
            if getattr(self, name) != (0, limit)
        ]
        if self.shapes:
            parts.append(reader.write(shapes_in_words(self.shapes)))
        return ", ".join(parts)

    def __str__(self) -> str:
        return self.in_words(ENGLISH)


def ranges_by_seat(given: Mapping[Seat | str, Ranges | str] | Iterable[str]) -> dict[Seat, Ranges]:
    """Read a mapping, or texts such as "E: 15-17 hcp". A seat's texts are joined."""
    if isinstance(given, Mapping):
        return {Seat.parse(seat): Ranges.parse(ranges) for seat, ranges in given.items()}
    texts: dict[Seat, list[str]] = {}
    for text in [given] if isinstance(given, str) else given:
        seat, colon, rest = text.partition(":")
        if not colon:
            raise NotationError(
                phrase('{text} names no seat. Start with one: "E: 15-17 hcp".', text=quoted(text))
            )
        texts.setdefault(Seat.parse(seat), []).append(rest)
    return {seat: Ranges.parse(", ".join(parts).strip()) for seat, parts in texts.items()}


def _measure(word: str) -> str | None:
    try:
        return _WORDS.get(word.lower()) or Suit.parse(word).full_name
    except NotationError:
        return None


def _span(text: str, limit: int) -> Span:
    first, *second = map(int, re.findall("[0-9]+", text))
    if second:
        # "20-40 hcp" plainly means 20 or more.
        return first, second[0] if first > limit else min(second[0], limit)
    if text[0] == "<" or text[-1] == "-":
        return 0, min(first - (text[0] == "<" and "=" not in text), limit)
    if text[0] == ">" or text[-1] == "+":
        least = first + (text[0] == ">" and "=" not in text)
        return least, max(least, limit)
    return first, first


def _span_text(span: Span, limit: int | None = None) -> str:
    least, most = span
    if least == most:
        return str(least)
    return f"{least}+" if most == limit else f"{least}-{most}"
