"""A sitting as an ordinary game record, whose last board is the hand on the table."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import BinaryIO

from whistsolver.analysis.formats import Board, FormatError, read_boards, record_text
from whistsolver.analysis.formats.tags import SIGNALS_TAG, signals_of
from whistsolver.analysis.knowledge.signals import check_signals
from whistsolver.deal import is_whole
from whistsolver.errors import WhistError
from whistsolver.games import Game
from whistsolver.language import phrase
from whistsolver.search.habits import Signals
from whistsolver.seats import BySeat

from .computer_game import NOTHING_FORGOTTEN, ComputerGame, Level, Round, check_playable

EVENT = "Game against the computer"
_NUMBER = re.compile(r"[0-9]{1,4000}")
_FOUR_NUMBERS = re.compile(r"[0-9]{1,9}( [0-9]{1,9}){3}")


class SavedGameError(WhistError):
    """A file that cannot be resumed. The message may name hidden cards."""


def saved_text(computer_game: ComputerGame) -> str:
    """All that is needed to go on, secrets included."""
    extra = {"Seed": str(computer_game.seed), "Moves": str(computer_game.moves)}
    if any(computer_game.forgotten):
        extra["Forgotten"] = " ".join(map(str, computer_game.forgotten))
    return _text(computer_game, computer_game.rounds, extra)


def finished_text(computer_game: ComputerGame) -> str:
    """The hands that are over, and nothing that the human may not see."""
    if not computer_game.finished:
        raise WhistError(phrase("No hand is finished yet, so there is no record."))
    return _text(computer_game, computer_game.finished, {})


def leads_to(earlier: ComputerGame, later: ComputerGame) -> bool:
    """Whether `later` is the same game, with every move of `earlier` and perhaps more."""
    *over, last = earlier.rounds
    as_it_was = replace(later, rounds=earlier.rounds, forgotten=earlier.forgotten)
    if len(later.rounds) <= len(over) or as_it_was != earlier:
        return False
    same = later.rounds[len(over)]
    return (
        list(later.rounds[: len(over)]) == over
        and (same.dealer, same.deal) == (last.dealer, last.deal)
        and same.bids[: len(last.bids)] == last.bids
        and last.contract in (None, same.contract)
        and same.played[: len(last.played)] == last.played
    )


def _text(computer_game: ComputerGame, rounds: Iterable[Round], first_tags: dict[str, str]) -> str:
    tags = {"Event": EVENT, "Level": str(computer_game.level)}
    if computer_game.signals is not Signals.NONE:
        tags[SIGNALS_TAG] = str(computer_game.signals)
    boards = (
        Board(
            number=str(number),
            line=0,
            deal=hand.deal,
            dealer=hand.dealer,
            tags=tags | (first_tags if number == 1 else {}) | _open_auction(hand),
            played=hand.played,
            game=computer_game.game,
            contract=hand.contract,
        )
        for number, hand in enumerate(rounds, 1)
    )
    return "".join(record_text(boards))


def _open_auction(hand: Round) -> dict[str, str]:
    # To every reader of records, a Bids tag holds a finished auction.
    return {"Calls": " ".join(hand.bids)} if hand.bids and not hand.contract else {}


def read_computer_game(stream: BinaryIO) -> ComputerGame:
    """Read what `saved_text` writes."""
    boards = read_boards(stream)
    try:
        first = next(boards, None)
    except WhistError:
        first = None
    if first is None or not {"Level", "Seed"} <= first.tags.keys():
        raise SavedGameError(phrase("It is not a saved game: it has no Level and Seed tags."))
    try:
        return _computer_game(first, boards)
    except WhistError as error:
        raise SavedGameError(
            phrase("The saved game cannot be read: {error}", error=error)
        ) from None


def _computer_game(first: Board, rest: Iterable[Board]) -> ComputerGame:
    if first.error:
        raise first.error
    if (game := first.game) is None:
        raise FormatError.at(first.line, phrase("the Game tag is missing."))
    check_playable(game)
    check_signals(game, signals := signals_of(first))
    rounds = [_round(first, game)]
    for board in rest:
        rounds.append(_round(board, game))
        if signals_of(board) is not signals:
            raise FormatError.at(board.line, phrase("the signals differ from the first hand's."))
        if not rounds[-2].is_over:
            raise FormatError.at(board.line, phrase("the hand before this one is not finished."))
        if board.dealer is not game.next_dealer(rounds[-2].dealer):
            raise FormatError.at(board.line, phrase("the dealer is out of turn."))
    computer_game = ComputerGame(
        game, Level.parse(first.tags["Level"]), _number(first, "Seed"), (*rounds,), signals
    )
    if computer_game.sheet.winner and not computer_game.round.is_over:
        raise WhistError(phrase("a hand is dealt after the game was won."))
    # A file that is cut short is often still a legal record.
    if computer_game.moves != (moves := _number(first, "Moves")):
        raise WhistError(
            phrase(
                "it has {found} moves, but its Moves tag says {said}.",
                found=computer_game.moves,
                said=moves,
            )
        )
    return replace(computer_game, forgotten=_forgotten(first, len(computer_game.finished)))


def _forgotten(board: Board, finished: int) -> BySeat:
    if (text := board.tags.get("Forgotten")) is None:
        return NOTHING_FORGOTTEN
    if not _FOUR_NUMBERS.fullmatch(text) or max(map(int, text.split())) > finished:
        raise FormatError.at(
            board.line,
            phrase("the Forgotten tag must have a number of finished hands for each seat."),
        )
    return BySeat(*map(int, text.split()))


def _round(board: Board, game: Game) -> Round:
    if board.error:
        raise board.error
    if board.game != game:
        raise FormatError.at(
            board.line, phrase("the game or its house rules differ from the first hand's.")
        )
    if board.deal is None or board.dealer is None or not is_whole(board.deal):
        raise FormatError.at(board.line, phrase("a hand needs a dealer and all 52 cards."))
    hand = Round(board.dealer, board.deal)
    if board.contract:
        if not (game.bids_are_cards or board.contract.calls):
            raise FormatError.at(board.line, phrase("the Bids tag must have every call."))
        return hand.settled(game, board.contract.bids_text).with_play(board.played)
    if board.played or game.to_bid(board.dealer) is None:
        raise FormatError.at(board.line, phrase("the Bids tag is missing."))
    try:
        for call in board.tags.get("Calls", "").split():
            hand = hand.with_call(game, call)
    except WhistError as error:
        raise FormatError.at(board.line, phrase("in the Calls tag: {error}", error=error)) from None
    return hand


def _number(board: Board, tag: str) -> int:
    if not _NUMBER.fullmatch(text := board.tags.get(tag, "")):
        raise FormatError.at(board.line, phrase("the {tag} tag must be a whole number.", tag=tag))
    return int(text)
