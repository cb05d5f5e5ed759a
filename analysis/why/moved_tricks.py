"""Where the tricks went: the cards that win in one line and not in the other."""

from __future__ import annotations

from whistsolver import Mode, Suit
from whistsolver.language import counted, joined, phrase

from .contrast import Contrast
from .finding import Finding, winners

# When more tricks than this move the other way, the lists say less than the lines themselves.
MOST_IN_RETURN = 1


def moved_tricks(pair: Contrast) -> Finding | None:
    """The cards first named, less those in return, are as many as the tricks between the two."""
    more = [trick for suit in Suit for trick in pair.only_good(pair.us, suit)]
    fewer = [trick for suit in Suit for trick in pair.only_bad(pair.us, suit)]
    line, other = pair.good, pair.bad
    if pair.position.mode is Mode.NOLLSPEL:
        more, fewer, line, other = fewer, more, other, line
    if len(fewer) > MOST_IN_RETURN:
        return None
    if [trick.card for trick in more] == [line.card]:
        moved = phrase(
            "In these lines {card} takes a trick now, but none after {other}.",
            card=line.card,
            other=other.card,
        )
    elif [trick.card for trick in more] == [other.card]:
        moved = phrase(
            "In these lines {other} takes no trick now, but one after {card}.",
            other=other.card,
            card=line.card,
        )
    else:
        moved = counted(
            "In these lines {cards} takes a trick after {card}, but not after {other}.",
            "In these lines {cards} take tricks after {card}, but not after {other}.",
            len(more),
            cards=winners(more),
            card=line.card,
            other=other.card,
        )
    sentences = [moved]
    if fewer:
        sentences.append(phrase("For {cards} it is the other way round.", cards=winners(fewer)))
    return Finding(joined(sentences, " "), max(trick.number for trick in more))
