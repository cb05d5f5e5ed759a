"""Playing a hand again from some moment, against the computer."""

from __future__ import annotations

from dataclasses import replace

from whistsolver.analysis.knowledge.from_deal import follows_from
from whistsolver.deal import Deal
from whistsolver.errors import WhistError
from whistsolver.games import Contract
from whistsolver.language import phrase
from whistsolver.position import Position
from whistsolver.search.habits import Signals
from whistsolver.seats import Seat

from .computer_game import HUMAN, ComputerGame, Level, Round


def played_again(
    moment: Position,
    contract: Contract | None,
    level: Level,
    signals: Signals = Signals.NONE,
    bidder: Seat | None = None,
) -> ComputerGame:
    """A game that starts at `moment`, or for a `bidder` at the bidding.

    The table is turned, so that whoever had the choice sits where the human does.
    """
    if contract is None or not follows_from(moment, contract):
        raise WhistError(phrase("To play a hand again, its whole deal and its bids must be known."))
    game = contract.game
    fresh = ComputerGame.start(game, level, signals=signals)
    if bidder is None and moment.is_over:
        raise WhistError(phrase("The hand is over."))
    turn = HUMAN.value - (moment.to_play if bidder is None else bidder).value
    hand = Round(contract.dealer.after(turn), Deal(*(moment.deal[s.after(-turn)] for s in Seat)))
    if bidder is None or game.to_bid(hand.dealer) is None:
        if not (game.bids_are_cards or contract.calls):
            raise WhistError(
                phrase("To play a hand again, its whole deal and its bids must be known.")
            )
        hand = hand.settled(game, contract.bids_text).with_play(moment.played)
    return replace(fresh, rounds=(hand,))


def is_replay(computer_game: ComputerGame) -> bool:
    """Whether its first hand is one that the human has seen, and not what its seed deals."""
    dealt = ComputerGame.start(computer_game.game, computer_game.level, computer_game.seed)
    return computer_game.rounds[0].deal != dealt.round.deal
