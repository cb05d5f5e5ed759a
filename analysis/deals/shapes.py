"""Shapes: how long a hand's suits are, whichever suit is which."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from itertools import product

from whistsolver.errors import NotationError, quoted
from whistsolver.language import any_of, phrase
from whistsolver.language.message import Joined

Shape = tuple[int, ...]

BALANCED: tuple[Shape, ...] = ((5, 3, 3, 2), (4, 4, 3, 2), (4, 3, 3, 3))
_ONE = r"(?:balanced|bal|balanserad|jämn|(?:[0-9]{1,2}-){3}[0-9]{1,2}|[0-9]{4,5})"
_NAMED = rf"{_ONE}(?: (?:hand|shape|fördelning))?"
_SHAPES = re.compile(
    rf"(?<![\w<>=+-])(?:(?:shape|fördelning)[ =:]*)?{_NAMED}(?:(?: or | eller | ?/ ?){_NAMED})*"
    r"(?![\w+-])",
    re.IGNORECASE,
)


def take_shapes(text: str) -> tuple[tuple[Shape, ...], str]:
    """The shapes that a text of ranges names, and the rest of the text."""
    shapes: list[Shape] = []
    for word in re.findall(_ONE, " ".join(_SHAPES.findall(text)), re.IGNORECASE):
        if word.isalpha():
            shapes += BALANCED
        else:
            lengths = word.split("-") if "-" in word else [word[:-3], *word[-3:]]
            shapes.append(_checked(tuple(map(int, lengths)), word))
    return tuple(shapes), _SHAPES.sub(",", text)


def checked_shapes(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    """Each once, in one order, so that equal ranges compare equal."""
    return tuple(sorted({_checked(tuple(shape), shape) for shape in shapes}))


def shapes_in_words(shapes: tuple[Shape, ...]) -> Joined:
    is_balanced = {*BALANCED} <= {*shapes}
    others = (shape for shape in shapes if not (is_balanced and shape in BALANCED))
    patterns = ["".join(map(str, shape)) for shape in others]
    return any_of([phrase("balanced"), *patterns] if is_balanced else patterns)


@cache
def suit_lengths(shapes: tuple[Shape, ...]) -> tuple[Shape, ...]:
    """The lengths, from spades to clubs, of every hand with one of these shapes, or with any."""
    every = ((*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) < 14)
    return tuple(each for each in every if not shapes or _longest_first(each) in shapes)


def _longest_first(lengths: Shape) -> Shape:
    return tuple(sorted(lengths, reverse=True))


def _checked(shape: Shape, written: object) -> Shape:
    if len(shape) != 4 or not all(n in range(14) for n in shape) or sum(shape) != 13:
        raise NotationError(
            phrase(
                "{text} is not a shape. Its four suit lengths must add up to 13.",
                text=quoted(written),
            )
        )
    # 3541 may well mean three spades and five hearts, which 5431 does not say.
    if shape != _longest_first(shape):
        raise NotationError(
            phrase(
                "{text}: a shape has its longest suit first, as in 5431, and fits any order of the "
                'suits. For certain suits, give their lengths: "3 spades, 5 hearts".',
                text=quoted(written),
            )
        )
    return shape
