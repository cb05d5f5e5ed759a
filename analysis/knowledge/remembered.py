"""Hands and plays as people remember them: as text, with x's, or from an ending."""

from __future__ import annotations

import re
from collections.abc import Iterable

from whistsolver.cards import Card, Hand, Remembered, parse_played
from whistsolver.errors import NotationError, WhistError
from whistsolver.games import Contract
from whistsolver.language import Message, counted, joined, phrase
from whistsolver.seats import Seat
from whistsolver.trick import Trick, split_into_tricks

from .ending import Ending
from .small_cards import as_remembered


def tricks_of(
    contract: Contract, played: tuple[Card, ...], ending: Ending | None
) -> tuple[Trick, ...]:
    leader = ending.leader if ending else contract.leader
    return tuple(split_into_tricks(leader, played, contract.trump, contract.rules))


def hand_size(seat: Seat, hand: Hand) -> Message:
    return counted(
        "{seat}'s hand has {count} card", "{seat}'s hand has {count} cards", len(hand), seat=seat
    )


def parse_hand(whose: Message, hand: Remembered | Hand | str) -> Remembered:
    try:
        return as_remembered(hand)
    except WhistError as error:
        raise type(error)(joined((whose, error), ": ")) from None


def parse_plays(played: Iterable[Card | str] | str) -> tuple[Card, ...]:
    words = played.replace(",", " ").split() if isinstance(played, str) else played
    cards: list[Card] = []
    try:
        for word in words:
            cards.append(Card.parse(word))
    except NotationError as error:
        # A rank alone or a trick's number is read with what stands round it.
        if isinstance(played, str) and re.fullmatch(r"(?i).|10|kn|.*[-.].*", str(word)):
            return parse_played(played)
        raise NotationError(
            phrase("trick {number}: {error}", number=len(cards) // 4 + 1, error=error)
        ) from None
    return tuple(cards)
