"""An ending as someone at the table knows it, with no history of the earlier tricks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from whistsolver.analysis.solving.setup import Setup
from whistsolver.cards import ALL_CARDS, Hand, Suit
from whistsolver.deal import Deal
from whistsolver.errors import DealError, IllegalPlayError, NotationError, WhistError, quoted
from whistsolver.games import Contract, Game, Score
from whistsolver.games.shown import Shown
from whistsolver.language import counted, phrase
from whistsolver.position import Mode
from whistsolver.seats import Seat, Side, Tricks

Voids = Mapping[Seat | str, Iterable[Suit | str] | str] | Iterable[str]

_BOOK = 6


@dataclass(frozen=True, slots=True)
class Ending:
    """The start of a trick: the hidden hands' cards, who leads, the tricks won, known voids."""

    unseen: Hand
    leader: Seat
    won: Tricks
    voids: frozenset[tuple[Seat, Suit]] = frozenset()

    def cards(self, seen: Mapping[Seat, Hand]) -> Hand:
        """All that are left, with those of the hands that can be seen."""
        return self.unseen | Hand(sum(hand.bits for hand in seen.values()))

    def lacks(self, seat: Seat) -> Hand:
        return Hand(sum(ALL_CARDS.in_suit(suit).bits for each, suit in self.voids if each is seat))

    def check_tricks(self, seat: Seat, hand: Hand) -> None:
        if not hand:
            raise DealError(phrase("{seat} has no cards left.", seat=seat))
        if min(self.won) < 0 or sum(self.won) + len(hand) != 13:
            raise DealError(
                phrase(
                    "The tricks do not add up to 13: {ours}-{theirs} are won, and {seat} has cards "
                    "for {left} more. Give the hand as it was at the start of the trick.",
                    ours=self.won.of(seat.side),
                    theirs=self.won.of(seat.side.other),
                    seat=seat,
                    left=len(hand),
                )
            )

    def check_cards(self, seen: Mapping[Seat, Hand], plays: int) -> None:
        for seat, hand in seen.items():
            for card in hand & self.unseen:
                raise DealError(
                    phrase("{card} is both in {seat}'s hand and unseen.", card=card, seat=seat)
                )
        size, hidden = 13 - sum(self.won), 4 - len(seen)
        if len(self.unseen) != size * hidden:
            raise DealError(
                counted(
                    "{count} card is unseen, but {hidden} hidden hands of {size} hold {wanted}.",
                    "{count} cards are unseen, but {hidden} hidden hands of {size} hold {wanted}.",
                    len(self.unseen),
                    hidden=hidden,
                    size=size,
                    wanted=size * hidden,
                )
            )
        if plays > 4 * size:
            raise IllegalPlayError(
                phrase(
                    "The ending has {most} plays, but {count} are given.",
                    most=4 * size,
                    count=plays,
                )
            )


def read_ending(
    seat: Seat,
    unseen: Hand | None,
    leader: Seat | str | None,
    won: tuple[int, int] | str | None,
    voids: Voids,
) -> Ending | None:
    """The ending, if one is given. `won` has the tricks of `seat`'s side first."""
    if unseen is None and leader is None and won is None and not voids:
        return None
    if unseen is None or leader is None or won is None:
        raise WhistError(
            phrase(
                "An ending needs all three: the cards that are unseen, the leader to the trick, "
                "and the tricks won."
            )
        )
    text = won if isinstance(won, str) else "-".join(map(str, won))
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[-:\N{EN DASH}]\s*([0-9]{1,9})\s*", text)
    if match is None:
        raise NotationError(
            phrase(
                "{text} is not the tricks won. Write your side's, then theirs: 6-4.",
                text=quoted(won),
            )
        )
    ours, theirs = int(match[1]), int(match[2])
    tricks = Tricks(ours, theirs) if seat.side is Side.NS else Tricks(theirs, ours)
    return Ending(unseen, Seat.parse(leader), tricks, frozenset(_read_voids(voids)))


def _read_voids(voids: Voids) -> Iterator[tuple[Seat, Suit]]:
    """From a mapping, or from texts such as "W: S H" and "W: S H, N: D"."""
    if isinstance(voids, Mapping):
        for seat, suits in voids.items():
            for suit in _words(suits) if isinstance(suits, str) else suits:
                yield Seat.parse(seat), Suit.parse(suit)
        return
    for text in [voids] if isinstance(voids, str) else voids:
        before, *parts = re.split(r"\b(\w+)\s*:", text)
        if before.strip() or not parts or not all(map(_words, parts)):
            raise NotationError(
                phrase(
                    '{text} is not a seat and its voids. Write them as "W: S H".', text=quoted(text)
                )
            )
        for name, listed in zip(parts[::2], parts[1::2], strict=True):
            yield from _read_voids({name: listed})


def _words(text: str) -> list[str]:
    return re.findall(r"[♠♥♦♣]|[^\s,;♠♥♦♣\ufe0e\ufe0f]+", text)


@dataclass(frozen=True)
class UnbidSpel(Contract):
    """A spel whose bidder is not known. Either side scores one point for each trick over six."""

    game: Game
    dealer: Seat
    shown: tuple[Shown, ...] = ()

    @property
    def mode(self) -> Mode:
        return Mode.SPEL

    @property
    def trump(self) -> None:
        return None

    @property
    def leader(self) -> Seat:
        return self.game.usual_leader(self.dealer)

    def _score(self, tricks: Tricks, deal: Deal | None, standing: Score) -> Score:
        return Score(*(max(taken - _BOOK, 0) for taken in tricks))

    def __str__(self) -> str:
        return "Spel"


def unbid_spel(game: Game, dealer: Seat, mode: Mode | str | None) -> Contract | None:
    """What an ending is played in if at most its mode is said, where bids settle no more."""
    is_spel = Mode.parse(mode or Mode.SPEL) is Mode.SPEL
    can_do_without = game.bids_are_cards and not game.has_turn_up
    return UnbidSpel(game, dealer) if is_spel and can_do_without else None


def contract_at_table(setup: Setup, dealer: Seat, is_ending: bool) -> Contract:
    """The contract that the choices must settle, unless an ending can do without one."""
    is_unbid = is_ending and not replace(setup, mode=None).has_contract
    unbid = unbid_spel(setup.game(), dealer, setup.mode) if is_unbid else None
    return unbid or setup.required_contract(dealer)
