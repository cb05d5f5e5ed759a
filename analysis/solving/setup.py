"""The game and the contract that the user's choices and a record add up to."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from whistsolver import Card, Deal, Mode, NotationError, Seat, Suit, WhistError
from whistsolver.cards import parse_cards
from whistsolver.games import (
    DEFAULT_GAME,
    GAMES,
    BiddingError,
    Contract,
    Game,
    game_named,
    games_that,
)
from whistsolver.games.bids import Bids, bid_words
from whistsolver.language import Message, any_of, joined, phrase
from whistsolver.position import parse_trump

if TYPE_CHECKING:
    from whistsolver.analysis.formats import Board

HOUSE_RULES = {rule.name: rule for game in GAMES.values() for rule in game.house_rules}
_WITH_AUCTIONS = tuple(games_that(lambda game: not game.bids_are_cards))
# The games of each option that not every game has.
GAMES_OF = {"contract": _WITH_AUCTIONS} | {
    rule.name: tuple(name for name, game in GAMES.items() if rule in game.house_rules)
    for rule in HOUSE_RULES.values()
}


@dataclass(frozen=True, slots=True)
class Setup:
    """What the options say. A record fills in the rest, but never overrules them.

    `bids` are still words, since only the game can tell whether 2S is a card or a call.
    `contract_name` is such as "4HX". `no_trumps` tells a trump of NT from none given. `typed`
    names the options that were given on a command line, for messages that speak of them.
    """

    name: str | None = None
    rules: str = ""
    bids: tuple[Card | str, ...] = ()
    mode: Mode | None = None
    bidder: Seat | None = None
    trump: Suit | None = None
    contract_name: str | None = None
    no_trumps: bool = False
    typed: frozenset[str] = frozenset()
    lang: str | None = None

    @classmethod
    def from_text(
        cls,
        *,
        game: str | None = None,
        rules: str = "",
        bids: Bids = "",
        mode: Mode | str | None = None,
        bidder: Seat | str | None = None,
        trump: Suit | str | None = None,
        contract: str | None = None,
        lang: str | None = None,
    ) -> Setup:
        suit = parse_trump(trump)
        return cls(
            game,
            rules,
            tuple(bid_words(bids)),
            Mode.parse(mode) if mode else None,
            Seat.parse(bidder) if bidder else None,
            suit,
            contract,
            no_trumps=bool(trump) and suit is None,
            lang=lang,
        )

    @property
    def has_contract(self) -> bool:
        """Whether anything is said about how the hand was bid or is played."""
        return any((self.bids, self.mode, self.bidder, self.trump, self.contract_name))

    def game(self, record: Board | None = None) -> Game:
        if record and record.game and self.name in (None, record.game.name):
            game = record.game
        else:
            game = game_named(self.name or DEFAULT_GAME).with_tags(record.tags if record else {})
        for option, games in GAMES_OF.items():
            if option in self.typed and game.name not in games:
                raise WhistError(_belongs_elsewhere(option, game, games))
        return game.with_rules(self.rules)

    def contract(
        self, dealer: Seat, deal: Deal | None = None, record: Board | None = None
    ) -> Contract | None:
        """The contract, if the options or the record settle it."""
        game = self.game(record)
        if not game.bids_are_cards:
            return self._declared(game, dealer, record)
        if self.bids or self.bidder or self.contract_name:
            return self.required_contract(dealer, deal, record)
        if recorded := _recorded(game, record):
            recorded = game.contract(dealer, recorded.bids_text, deal)
            if self._allows(recorded):
                return recorded
        fitting = self.candidates(game, dealer)
        if len(fitting) != 1:
            return None
        # Any deal may be tried in any mode, even one that a forced bid rules out.
        with suppress(BiddingError):
            return self.required_contract(dealer, deal, record)
        return fitting[0]

    def required_contract(
        self, dealer: Seat, deal: Deal | None = None, record: Board | None = None
    ) -> Contract:
        """The contract that the options give, or else the game's word on what is missing."""
        game = self.game(record)
        try:
            contract = self._contract_in(game, dealer, deal)
        except WhistError as error:
            way_out = self._way_out(game, dealer)
            raise type(error)(joined((error, way_out), " ") if way_out else error) from None
        if self.no_trumps and contract.trump:
            raise BiddingError(
                phrase("{contract}: the hand cannot also be in no trumps.", contract=contract)
            )
        return contract

    def declarer(self, record: Board | None = None) -> Seat | None:
        """Who won the bidding, which may be known where the contract is not."""
        recorded = None if self.bidder else _recorded(self.game(record), record)
        return recorded.bidder if recorded else self.bidder

    def candidates(self, game: Game, dealer: Seat) -> list[Contract]:
        """The contracts that `mode`, `trump` and `bidder` leave open."""
        return list(filter(self._allows, game.contracts(dealer)))

    def _allows(self, contract: Contract) -> bool:
        return self._allows_strain(contract) and self.bidder in (None, contract.bidder)

    def _allows_strain(self, contract: Contract) -> bool:
        is_open = self.trump is None and not self.no_trumps
        return self.mode in (None, contract.mode) and (is_open or self.trump is contract.trump)

    def _declared(self, game: Game, dealer: Seat, record: Board | None) -> Contract | None:
        """After an auction, the contract and its declarer may each be the options' or recorded."""
        if self.bids or self.mode is Mode.NOLLSPEL or self._names_all(game, dealer):
            return self.required_contract(dealer, record=record)
        name, recorded = self.contract_name, _recorded(game, record)
        if recorded and not name and self._allows_strain(recorded):
            # From another dealer, the same calls would have another declarer.
            if self._allows(recorded) and recorded.dealer is dealer:
                return game.contract(dealer, recorded.bids_text)
            name = recorded.name if recorded.is_played or not self.bidder else None
        filled = replace(self, bidder=self.declarer(record), contract_name=name)
        if name and recorded and not self.trump and not filled._is_enough(game, dealer):
            # A bid may be given without its trumps, where they are named after it.
            in_trumps = replace(filled, trump=recorded.trump)
            filled = in_trumps if in_trumps._is_enough(game, dealer) else filled
        if name or filled._is_enough(game, dealer):
            return filled.required_contract(dealer, record=record)
        return None

    def _names_all(self, game: Game, dealer: Seat) -> bool:
        return bool(self.contract_name) and self._is_enough(game, dealer)

    def _is_enough(self, game: Game, dealer: Seat) -> bool:
        try:
            self._contract_in(game, dealer, None)
        except WhistError:
            return False
        return True

    def _contract_in(self, game: Game, dealer: Seat, deal: Deal | None) -> Contract:
        return game.contract(
            dealer,
            _as_cards(self.bids, self.lang) if game.bids_are_cards else self.bids,
            deal,
            mode=self.mode,
            bidder=self.bidder,
            trump=self.trump,
            contract=self.contract_name,
        )

    def _way_out(self, game: Game, dealer: Seat) -> Message | None:
        """The option that would mend a contract which the game has refused, if one would."""
        if not self.typed:
            return None
        if game.bids_are_cards:
            fitting = [name for name in _WITH_AUCTIONS if self._is_enough(game_named(name), dealer)]
            if self.name or not fitting:
                return None
            games = any_of(fitting if self.bids else _WITH_AUCTIONS)
            return phrase("Did you mean to add {@game} {games}?", games=games)
        if not self.trump and replace(self, trump=Suit.SPADES)._is_enough(game, dealer):
            return phrase("Name them with {@trump}.")
        if not self.bidder and replace(self, bidder=dealer)._is_enough(game, dealer):
            return phrase("Name the seat with {@declarer}.")
        if self.bids or self.contract_name or self.mode is Mode.NOLLSPEL:
            return None
        return phrase("Give {@bids}, or {@contract} and {@declarer}.")


def _recorded(game: Game, record: Board | None) -> Contract | None:
    """The record's contract, if it is one of this game."""
    if record and record.contract:
        return record.contract if record.contract.game.name == game.name else None
    if record and record.error and "Bids" in record.tags:
        raise record.error
    return None


def _as_cards(bids: tuple[Card | str, ...], lang: str | None) -> tuple[Card | str, ...]:
    """Cards are read here, where `lang` is known. The game judges any other word."""
    if all(isinstance(word, str) for word in bids):
        with suppress(NotationError):
            return parse_cards(" ".join(map(str, bids)), lang)
    return tuple(_card_or_word(word, lang) for word in bids)


def _card_or_word(word: Card | str, lang: str | None) -> Card | str:
    with suppress(NotationError):
        return Card.parse(word, lang)
    return word


def _belongs_elsewhere(option: str, game: Game, games: Sequence[str]) -> Message:
    fields = {"option": option, "game": game, "games": any_of(games)}
    if is_house_rule(option):
        return phrase(
            "{option!f} is not a house rule of {game}. It goes with {@game} {games}.", **fields
        )
    return phrase("{option!f} is not for {game}. It goes with {@game} {games}.", **fields)


def is_house_rule(option: str) -> bool:
    return option in HOUSE_RULES and not HOUSE_RULES[option].of_board
