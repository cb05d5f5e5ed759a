"""From what a request says to the library's setups and positions."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass

from whistsolver import Deal, Mode, Position, Seat, Tricks
from whistsolver.analysis.solving.setup import Setup
from whistsolver.deal import is_whole
from whistsolver.games import Contract, Game
from whistsolver.games.bids import bid_words
from whistsolver.position import parse_trump

from .shared import MomentModel, ScoreModel, SetupModel, score_model


@dataclass(frozen=True, slots=True)
class Moment:
    """A position, and the contract that it is played in, if there is one."""

    game: Game
    dealer: Seat
    position: Position
    contract: Contract | None

    @property
    def topic(self) -> Hashable:
        """What the positions that can share a solver's proofs have in common."""
        return self.position.deal, self.position.mode, self.position.trump

    @property
    def scoring(self) -> Contract | None:
        """The contract, if it can score this deal."""
        contract = self.contract
        return (
            contract if contract and contract.has_score and is_whole(self.position.deal) else None
        )

    def score(self, tricks: Tricks) -> ScoreModel | None:
        """The score if the hand ends with these tricks."""
        if (contract := self.scoring) is None:
            return None
        return score_model(contract.score(tricks, self.position.deal))

    @property
    def final_score(self) -> ScoreModel | None:
        end, contract = self.position, self.scoring
        if contract is None or not end.is_over:
            return None
        return score_model(contract.settle(end.tricks_by_seat, end.deal))


def read_setup(asked: SetupModel) -> Setup:
    return Setup(
        asked.game,
        asked.rules,
        tuple(bid_words(asked.bids)),
        Mode.parse(asked.mode) if asked.mode else None,
        Seat.parse(asked.bidder) if asked.bidder else None,
        parse_trump(asked.trump),
    )


def read_moment(asked: MomentModel) -> Moment:
    setup, dealer, deal = read_setup(asked), Seat.parse(asked.dealer), Deal.parse(asked.deal)
    game = setup.game().with_tags({"Vulnerable": asked.vulnerable or ""})
    contract: Contract | None
    # Where each plays for themselves, there are no sides until there is a declarer.
    if asked.contract or setup.bids or setup.bidder or game.is_solo:
        contract = game.contract(
            dealer,
            setup.bids,
            deal,
            mode=setup.mode,
            bidder=setup.bidder,
            trump=setup.trump,
            contract=asked.contract,
        )
    else:
        contract = setup.contract(dealer, deal) if game.bids_are_cards else None
    if contract:
        start = contract.position(deal)
    else:
        start = Position(deal, game.usual_leader(dealer), setup.mode or Mode.SPEL, setup.trump)
    position = Position.from_pbn(
        deal, asked.leader or start.leader, start.mode, start.trump, asked.played, rules=start.rules
    )
    # An ending needs no contract, unless that names its declarer.
    is_needed = is_whole(deal) or (contract and contract.name)
    return Moment(game, dealer, position, contract if is_needed else None)
