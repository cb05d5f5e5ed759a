"""Swedish whist: the bids, the lead and the score."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from whistsolver.cards import ALL_CARDS, Card, Hand, Suit
from whistsolver.deal import Deal
from whistsolver.errors import NotationError, quoted
from whistsolver.language import ENGLISH, Reader, marked, phrase
from whistsolver.position import Mode
from whistsolver.seats import Seat, Side, Tricks

from .bids import BiddingError, Bids, bid_words, check_held
from .game import BidChoice, Contract, Game, TricksOf
from .house_rules import GAME_TO, HouseRule
from .remark import Remark
from .score import Score
from .shown import Colour, Shown

BOOK = 6

_COLOURS = {str(colour): colour for colour in Colour}
_COLOUR_WORDS = _COLOURS | {"svart": Colour.BLACK, "röd": Colour.RED, "rött": Colour.RED}


class Lead(Enum):
    """who leads in spel."""

    DEALERS_LEFT = "dealers-left"
    BIDDERS_RIGHT = "bidders-right"
    BIDDERS_LEFT = "bidders-left"


@dataclass(frozen=True)
class SwedishWhist(Game):
    name = "swedish"
    title = marked("Swedish whist")
    house_rules = (
        GAME_TO,
        HouseRule("spel-lead", "who leads in spel.", {lead.value: lead for lead in Lead}),
        HouseRule("spel-colour", "the colour that bids spel.", _COLOURS),
        HouseRule("defeat-rate", "points a trick for beating a spel.", {"2": 2, "1": 1}),
    )
    presets: ClassVar[Mapping[str, str]] = {
        "minnesota": "spel-lead=bidders-right spel-colour=black"
    }
    strains: ClassVar[Mapping[str, tuple[Mode, Suit | None]]] = {
        str(mode): (mode, None) for mode in Mode
    }

    game_to: int = 13
    spel_lead: Lead = Lead.DEALERS_LEFT
    spel_colour: Colour = Colour.RED
    defeat_rate: int = 2

    def to_bid(self, dealer: Seat, bids: Bids = ()) -> Seat | None:
        return self._next_bidder(dealer, self._read_bids(dealer, bids))

    def calls(self, dealer: Seat, bids: Bids = ()) -> tuple[tuple[Seat, str], ...]:
        return tuple((bid.seat, str(bid.colour)) for bid in self._read_bids(dealer, bids))

    def legal_bids(self, hand: Hand, bids: Bids = ()) -> tuple[str, ...]:
        """The colours that the hand holds, the one that passes first."""
        colours = (self.spel_colour.other, self.spel_colour)
        return tuple(str(colour) for colour in colours if hand & colour.cards)

    def contract(
        self,
        dealer: Seat | str = Seat.NORTH,
        bids: Bids = "",
        deal: Deal | None = None,
        *,
        mode: Mode | str | None = None,
        bidder: Seat | str | None = None,
        trump: Suit | str | None = None,
        contract: str | None = None,
    ) -> SwedishContract:
        if contract:
            raise BiddingError(
                phrase("{game!c} has no such contracts. Bridge and Batak do.", game=self)
            )
        if trump is not None:
            raise BiddingError(phrase("{game!c} has no trumps. Classic whist has them.", game=self))
        dealer = Seat.parse(dealer)
        mode = None if mode is None else Mode.parse(mode)
        bidder = None if bidder is None else Seat.parse(bidder)
        shown = self._read_bids(dealer, bids)
        if not shown and (mode or bidder):
            if mode is Mode.SPEL and bidder is None:
                raise BiddingError(
                    phrase("The score of a spel depends on who bid it. Name the bidder.")
                )
            shown = self._bid_by(dealer, None if mode is Mode.NOLLSPEL else bidder).shown
        if missing := self._next_bidder(dealer, shown):
            raise BiddingError(
                phrase(
                    "{seat}'s bid is missing. The bids start with {first}, on the dealer's left, "
                    "and end at the first {bids} card or the fourth {passes} one.",
                    seat=missing,
                    first=dealer.left,
                    bids=self.spel_colour,
                    passes=self.spel_colour.other,
                )
            )
        settled = SwedishContract(self, dealer, shown)
        if mode not in (None, settled.mode):
            raise BiddingError(
                phrase("The bids make it {settled}, not {mode}.", settled=settled.mode, mode=mode)
            )
        if bidder is not None and bidder is not settled.bidder:
            raise BiddingError(
                phrase("{contract}: {seat} cannot be the bidder.", contract=settled, seat=bidder)
            )
        if deal is not None:
            for bid in shown:
                check_held(bid, deal, bid.claim)
        return settled

    def contracts(self, dealer: Seat, deal: Deal | None = None) -> list[Contract]:
        possible: list[Contract] = []
        for seat in _bidding_order(dealer):
            hand = ALL_CARDS if deal is None else deal[seat]
            if hand & self.spel_colour.cards:
                possible.append(self._bid_by(dealer, seat))
            if not hand & self.spel_colour.other.cards:
                return possible
        return [*possible, self._bid_by(dealer, None)]

    def bid_values(self, deal: Deal, dealer: Seat, tricks_of: TricksOf) -> list[BidChoice]:
        def result(bidder: Seat | None) -> tuple[Contract, Tricks]:
            contract = self._bid_by(dealer, bidder)
            return contract, tricks_of(contract.mode, None, contract.leader)

        # A pass is worth what the next seat makes of it, so start from the dealer, who bids last.
        choices: list[BidChoice] = []
        for seat in reversed(_bidding_order(dealer)):
            ends = {}
            for call in self.legal_bids(deal[seat]):
                if call == str(self.spel_colour):
                    ends[call] = result(seat)
                else:
                    ends[call] = choices[0].outcomes[choices[0].best] if choices else result(None)
            scores = {call: contract.score(tricks) for call, (contract, tricks) in ends.items()}
            choices.insert(0, BidChoice(seat, scores, ends))
        return choices

    def _bid_by(self, dealer: Seat, bidder: Seat | None) -> SwedishContract:
        shown = []
        for seat in _bidding_order(dealer):
            if seat is bidder:
                shown.append(Shown(seat, self.spel_colour))
                break
            shown.append(Shown(seat, self.spel_colour.other))
        return SwedishContract(self, dealer, tuple(shown))

    def _next_bidder(self, dealer: Seat, shown: tuple[Shown, ...]) -> Seat | None:
        if len(shown) == 4 or (shown and shown[-1].colour is self.spel_colour):
            return None
        return dealer.after(len(shown) + 1)

    def _read_bids(self, dealer: Seat, bids: Bids) -> tuple[Shown, ...]:
        words = bid_words(bids)
        if len(words) > 4:
            raise BiddingError(
                phrase("Each seat bids at most once, but there are {count} bids.", count=len(words))
            )
        shown = tuple(map(_read_bid, _bidding_order(dealer), words))
        for place, bid in enumerate(shown):
            for earlier in shown[:place]:
                if earlier.colour is self.spel_colour:
                    raise BiddingError(
                        phrase(
                            "{claim}, but {seat}'s {colour} ended the bidding.",
                            claim=bid.claim,
                            seat=earlier.seat,
                            colour=earlier.colour,
                        )
                    )
                if bid.card and bid.card == earlier.card:
                    raise BiddingError(
                        phrase(
                            "{one} and {other} both show {card}.",
                            one=earlier.seat,
                            other=bid.seat,
                            card=bid,
                        )
                    )
        return shown


@dataclass(frozen=True)
class SwedishContract(Contract):
    """A finished round of bids, from the dealer's left."""

    game: SwedishWhist
    dealer: Seat
    shown: tuple[Shown, ...]

    @property
    def bidder(self) -> Seat | None:
        last = self.shown[-1]
        return last.seat if last.colour is self.game.spel_colour else None

    @property
    def calls(self) -> tuple[tuple[Seat, str], ...]:
        return tuple((bid.seat, str(bid.colour)) for bid in self.shown)

    @property
    def mode(self) -> Mode:
        return Mode.NOLLSPEL if self.bidder is None else Mode.SPEL

    @property
    def trump(self) -> None:
        return None

    @property
    def leader(self) -> Seat:
        if self.bidder is None or self.game.spel_lead is Lead.DEALERS_LEFT:
            return self.dealer.left
        return self.bidder.right if self.game.spel_lead is Lead.BIDDERS_RIGHT else self.bidder.left

    def remarks(self, tricks: Tricks) -> list[Remark]:
        is_beaten = self.bidder and tricks.of(self.bidder.side) <= BOOK
        return [Remark(phrase("spel beaten"))] if is_beaten else []

    def _score(self, tricks: Tricks, deal: Deal | None, standing: Score) -> Score:
        majority = Side.NS if tricks.ns > BOOK else Side.EW
        odd_tricks = tricks.of(majority) - BOOK
        if self.bidder is None:
            # One side is as many tricks short of seven as the other is over the book.
            return Score.for_side(majority.other, odd_tricks)
        rate = 1 if majority is self.bidder.side else self.game.defeat_rate
        return Score.for_side(majority, rate * odd_tricks)

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.say("Spel bid by {seat}", seat=self.bidder) if self.bidder else "Nollspel"

    def __str__(self) -> str:
        return self.in_words(ENGLISH)


def _bidding_order(dealer: Seat) -> list[Seat]:
    return [dealer.after(steps) for steps in range(1, 5)]


def _read_bid(seat: Seat, word: Card | str) -> Shown:
    if colour := _COLOUR_WORDS.get(str(word).strip().lower()):
        return Shown(seat, colour)
    try:
        return Shown.of(seat, Card.parse(word))
    except NotationError:
        raise NotationError(
            phrase(
                "{seat}'s bid: {text} is neither a card nor a colour. "
                "Write a card such as C2, or black or red.",
                seat=seat,
                text=quoted(word),
            )
        ) from None
