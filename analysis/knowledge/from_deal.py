"""What a player could see, in a position of which all four hands are known."""

from __future__ import annotations

from whistsolver.deal import is_whole
from whistsolver.errors import WhistError
from whistsolver.games import BiddingError, Contract
from whistsolver.language import phrase
from whistsolver.position import Position
from whistsolver.search.habits import Signals

from .view import SeatView


def follows_from(position: Position, contract: Contract) -> bool:
    """Whether it is a whole deal, played as the contract says."""
    deal = position.deal
    if not is_whole(deal) or not contract.is_played or position.start != contract.position(deal):
        return False
    try:
        contract.game.contract(contract.dealer, contract.bids_text, deal)
    except BiddingError:
        return False
    return True


def view_of_player(position: Position, contract: Contract | None, signals: Signals) -> SeatView:
    """That of whoever chooses the next card."""
    if contract is None or not follows_from(position, contract):
        raise WhistError(
            phrase("A hint needs a whole deal, and bids or a contract that give its first leader.")
        )
    # A contract that was made from the deal knows who holds the honours.
    public = contract.game.contract(contract.dealer, contract.bids_text)
    seat, deal, played = public.player_of(position.to_play), position.deal, position.played
    dummy = deal[public.dummy] if public.dummy and played else None
    return SeatView(seat, deal[seat], public, played, dummy=dummy, signals=signals)
