"""How a hand ended: what its Result and Tricks tags say, which the play must allow."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace

from whistsolver import BySeat, Position, Seat, Side, Tricks, WhistError
from whistsolver.deal import TRICKS_IN_A_HAND, is_whole
from whistsolver.errors import quoted
from whistsolver.games import Contract
from whistsolver.games.score import Points
from whistsolver.language import phrase
from whistsolver.trick import split_into_tricks, tricks_by_seat

from .board import Board, FormatError, Irregularity, PlayError
from .play import is_to_be_continued, opening_leader, play_words, written_tricks
from .tags import UNKNOWN_VALUES

# PBN's mark for a result that a director set, whatever the play gave.
RULING = "^"
_RELATIVE = re.compile(r"=|[+-][0-9]{1,2}")
_BY_SIDE = re.compile(r"\b(NS|EW) +([0-9]{1,2})\b")
_SCORE_TAG = re.compile(r"(NS|EW)? *([+-]?[0-9]{1,5})")


def with_result(board: Board, text: str | None, line: int) -> Board:
    """The board with the declarer's tricks, from a Result tag or a claim, else from the play."""
    contract = board.contract
    if contract is None or contract.bidder is None or contract.game.bids_are_cards:
        return board
    if board.deal and not is_whole(board.deal):
        return board
    try:
        if is_unfinished(board, contract):
            return board
        tricks = _declarers_tricks(board, contract, contract.bidder, text)
    except WhistError as error:
        return replace(board, error=score_fault(board) or PlayError.at(line, error))
    if tricks is not None and is_to_be_continued(board):
        note = phrase(
            "the play ends in +, but {text} is not the tricks so far. It is taken for the final "
            "result.",
            text=quoted(str(text)),
        )
        board = replace(board, notes=(*board.notes, note))
    return replace(board, result=tricks)


def score_fault(board: Board) -> FormatError | None:
    """The fault that keeps a board from being scored. A marked irregularity does not."""
    return None if isinstance(board.error, Irregularity) else board.error


def is_unfinished(board: Board, contract: Contract) -> bool:
    """Whether the play is to be continued, and the tags count only the tricks so far."""
    if not is_to_be_continued(board):
        return False
    text, by_seat = board.tags.get("Result", ""), _won_so_far(board, contract)
    won = contract.rules.by_side(by_seat)
    if text.startswith(RULING):
        return False
    # Past a card that is not known, nobody can count the tricks.
    if sum(word.text[0].isalpha() for word in play_words(board)) > 4 * sum(won) + 3:
        return True
    if text.isascii() and text.isdigit() and contract.bidder:
        return text == str(won.of(contract.rules.side_of(contract.bidder)))
    if contract.game.is_solo:
        counts = re.findall(r"[0-9]{1,2}", board.tags.get("Tricks", ""))
        return sum(map(int, counts)) < TRICKS_IN_A_HAND and text in UNKNOWN_VALUES
    stated = {Side[side]: int(count) for side, count in _BY_SIDE.findall(text.upper())}
    if all(won.of(side) == count for side, count in stated.items()):
        return bool(stated) or text in UNKNOWN_VALUES
    if len(stated) == len(Side) and sum(stated.values()) < TRICKS_IN_A_HAND:
        raise WhistError(
            phrase(
                "The {tag} tag says {stated}, but the play gives {won}.",
                tag="Result",
                stated=Tricks(stated[Side.NS], stated[Side.EW]),
                won=won,
            )
        )
    return False


def _won_so_far(board: Board, contract: Contract) -> BySeat:
    leader = opening_leader(board, contract.leader)
    # After a revoke, the tricks as they fell are not the result.
    has_revoke = any("^R" in word.text.upper() for word in play_words(board))
    if isinstance(board.error, Irregularity) and not has_revoke:
        return tricks_by_seat(written_tricks(board, leader))
    return tricks_by_seat(split_into_tricks(leader, board.played, contract.trump, contract.rules))


def final_tricks(board: Board, contract: Contract) -> Tricks | BySeat | None:
    """The tricks of each of the game's scorers, or None if the hand is not finished.

    A score sheet needs 13 even for a deal that was passed out, where they count for nothing.
    """
    if not contract.is_played:
        return contract.rules.tricks(0, TRICKS_IN_A_HAND)
    by_seat = contract.game.is_solo
    if board.result is not None and contract.bidder and not by_seat:
        return tricks_for(contract, board.result)
    if is_unfinished(board, contract):
        return None
    tag = "Tricks" if by_seat else "Result"
    text = board.tags.get(tag, "")
    stated = _by_seat(text) if by_seat else _by_side(text)
    if isinstance(stated, BySeat) and board.result not in (
        None,
        stated.of(contract.bidder or contract.leader),
    ):
        raise WhistError(
            phrase(
                "The Tricks tag says {stated}, but the declarer took {count}.",
                stated=stated,
                count=board.result,
            )
        )
    if not (board.deal and board.played):
        return stated
    leader = opening_leader(board, contract.leader)
    position = Position.from_pbn(
        board.deal, leader, contract.mode, contract.trump, board.played, rules=contract.rules
    )
    won = position.tricks_by_seat if by_seat else position.tricks_won
    if stated and any(one > other for one, other in zip(won, stated, strict=True)):
        raise WhistError(
            phrase(
                "The {tag} tag says {stated}, but the play gives {won}.",
                tag=tag,
                stated=stated,
                won=won,
            )
        )
    return won if position.is_over else stated


def tricks_for(contract: Contract, declarers: int) -> Tricks:
    """Both sides' tricks, given those of the declarer's."""
    rules, rest = contract.rules, TRICKS_IN_A_HAND - declarers
    is_first = contract.bidder is None or rules.side_of(contract.bidder) is rules.sides[0]
    return rules.tricks(declarers, rest) if is_first else rules.tricks(rest, declarers)


def counted_tricks(word: str, contract: Contract) -> int | None:
    """Read "9", or a count from the bid: "=", "+1" or "-2". It may lie outside 0 to 13."""
    if re.fullmatch(r"[0-9]{1,2}", word):
        return int(word)
    if _RELATIVE.fullmatch(word) and contract.tricks_bid:
        return contract.tricks_bid + int(word.replace("=", "0"))
    return None


def _declarers_tricks(
    board: Board, contract: Contract, declarer: Seat, text: str | None
) -> int | None:
    side = contract.rules.side_of(declarer)
    won = contract.rules.by_side(_won_so_far(board, contract))
    least, most = won.of(side), TRICKS_IN_A_HAND - won.of(side.other)
    if text is None or text in UNKNOWN_VALUES:
        return least if least == most else None
    tricks = _read_result(text, contract, declarer)
    if not least <= tricks <= most and not text.startswith(RULING):
        if least == most:
            raise WhistError(
                phrase(
                    "the result gives the declarer {count} tricks, but the play gives {least}.",
                    count=tricks,
                    least=least,
                )
            )
        raise WhistError(
            phrase(
                "the result gives the declarer {count} tricks, but the play so far allows only "
                "{least} to {most}.",
                count=tricks,
                least=least,
                most=most,
            )
        )
    return tricks


def _read_result(text: str, contract: Contract, declarer: Seat) -> int:
    word = text.removeprefix(RULING).strip()
    tricks, side = counted_tricks(word, contract), contract.rules.side_of(declarer)
    if tricks is None and isinstance(side, Side) and (both := _by_side(word)):
        tricks = both.of(side)
    if tricks is None or not 0 <= tricks <= TRICKS_IN_A_HAND:
        raise WhistError(
            phrase(
                "{text} is not a result. Write the declarer's tricks, 0 to 13.", text=quoted(text)
            )
        )
    return tricks


def _by_side(result: str) -> Tricks | None:
    counts = _BY_SIDE.findall(result.upper())
    readings = {int(n) if side == "NS" else TRICKS_IN_A_HAND - int(n) for side, n in counts}
    if not readings:
        return None
    ns = readings.pop()
    if readings or not 0 <= ns <= TRICKS_IN_A_HAND:
        raise WhistError(
            phrase("The Result tag {text} does not add up to 13 tricks.", text=quoted(result))
        )
    return Tricks(ns, TRICKS_IN_A_HAND - ns)


def _by_seat(text: str) -> BySeat | None:
    return None if text in UNKNOWN_VALUES else parse_tricks_by_seat(text)


def parse_tricks_by_seat(text: str) -> BySeat:
    """Read "N 5 E 3 S 2 W 3" in any order, or the four numbers from North clockwise."""
    words = re.findall(r"[0-9]{1,9}|[^\W\d]+|[^\s,=:]", text)
    names, counts = (words[::2], words[1::2]) if len(words) == 8 else ([*"NESW"], words)
    if len(counts) != 4 or not all(count.isascii() and count.isdigit() for count in counts):
        raise WhistError(
            phrase("{text} is not each seat's tricks. Write N 5 E 3 S 2 W 3.", text=quoted(text))
        )
    taken = dict(zip(map(Seat.parse, names), map(int, counts), strict=True))
    if len(taken) != 4:
        raise WhistError(phrase("{text} must name each of the four seats once.", text=quoted(text)))
    if (total := sum(taken.values())) != TRICKS_IN_A_HAND:
        raise WhistError(
            phrase(
                "The tricks {text} add up to {total}, and a hand has 13.",
                text=quoted(text),
                total=total,
            )
        )
    return BySeat(*(taken[seat] for seat in Seat))


def stated_score(board: Board) -> tuple[Side, int] | None:
    """The side and the points of the Score tag. Where it names no side, it means the declarer's."""
    if not (tag := _SCORE_TAG.fullmatch(board.tags.get("Score", "").upper())):
        return None
    declarer = board.contract.bidder if board.contract else None
    return Side[tag[1]] if tag[1] else (declarer or Seat.NORTH).side, int(tag[2])


def recorded_score(board: Board, contract: Contract) -> Points | None:
    """The score of a hand that has an auction. One of whist may depend on the hands before."""
    if contract.name and contract.has_score and not score_fault(board):
        with suppress(WhistError):
            if isinstance(tricks := final_tricks(board, contract), BySeat):
                return contract.settle(tricks)
            return contract.score(tricks) if tricks else None
    return None
