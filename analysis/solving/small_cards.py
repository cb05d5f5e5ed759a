"""Fits the cards chosen for a deal's x's to the user's bids and play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from whistsolver import Card, Seat, WhistError
from whistsolver.deal import TypedDeal
from whistsolver.language import joined, phrase
from whistsolver.small_cards import fitted
from whistsolver.trick import split_into_tricks

from .picking import Faulty, OnNote
from .setup import Setup
from .start import Dealt, PassedOut, Play, Start, start_of


def fitting_play(
    dealt: Dealt,
    setup: Setup,
    play: Play,
    start_with: Callable[[Dealt, Setup, Play], Start | PassedOut] = start_of,
) -> Dealt:
    """The deal in which an x that was shown or played is that card. Its record has the same."""
    record = dealt.record
    if not (record and record.small_cards):
        return dealt
    typed = TypedDeal(dealt.deal, (), record.small_cards, record.left_out)
    seen: list[tuple[Seat, Card]] = []

    def as_seen() -> Dealt:
        deal, _, small_cards, _ = fitted(typed, seen)
        return replace(dealt, deal=deal, record=replace(record, deal=deal, small_cards=small_cards))

    # Choices that make no position are refused by whoever asks for one.
    with suppress(WhistError):
        if contract := setup.contract(dealt.dealer, None, record):
            seen += [(bid.seat, bid.card) for bid in contract.shown if bid.card]
    with suppress(WhistError):
        if isinstance(start := start_with(as_seen(), setup, replace(play, played=())), Start):
            first = start.position
            for trick in split_into_tricks(first.leader, play.played, first.trump, first.rules):
                seen += trick.plays
    return as_seen()


def each_fitting_play(
    deals: Iterable[Dealt | Faulty], setup: Setup, play: Play, on_note: OnNote
) -> Iterator[Dealt | Faulty]:
    """With a note where that takes other cards than those that reading has told of."""
    for dealt in deals:
        if isinstance(dealt, Faulty):
            yield dealt
            continue
        fit = fitting_play(dealt, setup, play)
        if dealt.record and fit.record and fit.record.small_cards != dealt.record.small_cards:
            cards = joined(fit.record.small_cards, " ")
            on_note(phrase("Note: to fit the play, the x's are {cards} instead.", cards=cards))
        yield fit
