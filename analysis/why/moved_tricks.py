"""Where the tricks went: the cards that win in one line and not in the other."""

from __future__ import annotations

from whistsolver import Mode, Suit
from whistsolver.language import counted, joined, phrase

from .contrast import Contrast
from .finding import Finding, winners
from .themes.getting_off_lead import left_on_lead

# When more tricks than this move the other way, the lists say less than a count by suit.
MOST_IN_RETURN = 1


def moved_tricks(pair: Contrast) -> Finding:
    """In nollspel, being left on lead says more than the cards that then win."""
    is_nollspel = pair.position.mode is Mode.NOLLSPEL
    stuck = left_on_lead(pair, pair.bad, pair.good, pair.us) if is_nollspel else None
    return stuck or _by_card(pair)


def _by_card(pair: Contrast) -> Finding:
    """The cards first named, less those in return, are as many as the tricks between the two."""
    more = [trick for suit in Suit for trick in pair.only_good(pair.us, suit)]
    fewer = [trick for suit in Suit for trick in pair.only_bad(pair.us, suit)]
    line, other = pair.good, pair.bad
    if pair.position.mode is Mode.NOLLSPEL:
        more, fewer, line, other = fewer, more, other, line
    if len(fewer) > MOST_IN_RETURN:
        return _by_suit(pair)
    if [trick.card for trick in more] == [line.card]:
        moved = phrase(
            "In these lines {card} takes a trick now, but none after {other}.",
            card=line.card,
            other=other.card,
            cards=winners(more),
        )
    elif [trick.card for trick in more] == [other.card]:
        moved = phrase(
            "In these lines {other} takes no trick now, but one after {card}.",
            other=other.card,
            card=line.card,
            cards=winners(more),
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
        sentences.append(phrase("For {back} it is the other way round.", back=winners(fewer)))
    return Finding(joined(sentences, " "), max(trick.number for trick in more))


def _by_suit(pair: Contrast) -> Finding:
    sign = 1 if pair.position.mode is Mode.SPEL else -1
    suit = max(Suit, key=lambda each: sign * pair.more(pair.us, each))
    good, bad = (line.won(pair.us, suit) for line in (pair.good, pair.bad))
    text = phrase(
        "In these lines the {suit} matter most: they bring {side} {good} after {card}, and {bad} "
        "after {other}.",
        suit=suit,
        side=pair.side,
        good=len(good),
        card=pair.good.card,
        bad=len(bad),
        other=pair.bad.card,
    )
    return Finding(text, max(trick.number for trick in good + bad))
