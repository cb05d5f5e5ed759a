"""The earlier hands of an evening, from the boards of records."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping

from whistsolver.analysis.formats.board import Board
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.formats.tags import players_in, signals_of
from whistsolver.errors import WhistError, quoted
from whistsolver.language import Message, phrase
from whistsolver.seats import Seat

from .earlier import MOST_EARLIER_HANDS, EarlierHand
from .view import SeatView


def earlier_hands_in(
    sources: Iterable[Source],
    view: SeatView,
    new_players: Iterable[Seat],
    on_note: Callable[[Message], object],
) -> tuple[EarlierHand, ...]:
    """The latest boards that `view` can learn from, each once. Any other gets a note.

    Where boards name their players, a seat is taken to have the one that was named last.
    """
    found: deque[tuple[EarlierHand, dict[Seat, str]]] = deque(maxlen=MOST_EARLIER_HANDS)
    present: dict[Seat, str] = {}
    for source in sources:
        for board in source.boards():
            names = {seat: name.casefold() for seat, name in players_in(board.tags).items()}
            present |= names
            try:
                hand = _hand_of(board, view)
            except WhistError as error:
                on_note(
                    phrase(
                        "Note: nothing is learned from board {number} of {name}: {cause}",
                        number=quoted(board.number),
                        name=source,
                        cause=error,
                    )
                )
                continue
            if all(hand != other for other, _ in found):
                found.append((hand, names))
    new = set(new_players)
    hands = (hand.without(new | _changed(names, present)) for hand, names in found)
    return tuple(filter(view.can_learn_from, hands))


def _hand_of(board: Board, view: SeatView) -> EarlierHand:
    if board.error:
        raise board.error
    if not board.played:
        raise WhistError(phrase("it has no play."))
    if board.contract is None:
        raise WhistError(phrase("it does not say how the hand was bid."))
    if board.contract.dummy or board.contract.game.is_solo:
        raise WhistError(phrase("it is not a hand of whist."))
    if len(board.played) == 52:
        hand = EarlierHand.from_play(board.contract, board.played, signals_of(board))
    elif board.deal is None or board.small_cards:
        raise WhistError(phrase("neither the deal nor the play shows who held every card."))
    else:
        hand = EarlierHand(board.deal, board.contract, board.played, signals_of(board))
    # A slip in the asker's cards must not let in the record of a hand that is still on the table.
    common = min(len(hand.played), len(view.played))
    is_as_far = len(hand.played) < 52 and common and hand.played[:common] == view.played[:common]
    if is_as_far or view.may_be(hand):
        raise WhistError(phrase("it seems to be the hand in play."))
    return hand


def _changed(then: Mapping[Seat, str], now: Mapping[Seat, str]) -> set[Seat]:
    return {seat for seat, name in then.items() if name != now[seat]}
