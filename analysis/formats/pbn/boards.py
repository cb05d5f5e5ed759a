"""The boards of a PBN file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from whistsolver import WhistError
from whistsolver.analysis.formats.board import Board, FormatError, Irregularity, PlayError, Section
from whistsolver.analysis.formats.bridge import has_results, over_in
from whistsolver.analysis.formats.lines import Line, OnText
from whistsolver.analysis.formats.play import MissingCard, from_table, opening_leader, with_play
from whistsolver.analysis.formats.result import is_unfinished, parse_tricks_by_seat, with_result
from whistsolver.analysis.formats.tags import UNKNOWN_VALUES, VERSION, VERSION_TAG, usual_spelling
from whistsolver.errors import quoted
from whistsolver.language import phrase

from .contract import (
    has_cards,
    parse_seat,
    read_tag,
    with_game,
    with_recorded_contract,
    with_usual_names,
)
from .deal import fitted_to_play, parse_deal
from .games import PbnGame, read_games
from .stand_in import without_stand_ins
from .tokens import Tokenizer


def read_pbn(lines: Iterable[Line], on_text: OnText) -> Iterator[Board]:
    """A board for each game that has a deal, or whose bids, play or results lack one.

    One without a number of its own is left without, as are those of LIN and of links.
    """
    tokens = Tokenizer(lines, on_text)
    for game in map(with_usual_names, map(without_stand_ins, read_games(tokens))):
        entry = game.find("Deal") or game.find("Bids") or game.find("Play")
        if entry is None and has_results(_tags_and_sections(game)[0]):
            entry = game.find("Board")
        if entry:
            board = _fitted_board(game, entry.line)
            notes = tokens.take_notes()
            yield replace(board, notes=(*board.notes, *notes)) if notes else board


def _fitted_board(game: PbnGame, line: int) -> Board:
    deal = game.find("Deal")
    if deal is None or "x" not in (deal.value or "").lower():
        return board_of(game, line)

    def board_with(text: str) -> Board:
        entries = (replace(each, value=text) if each is deal else each for each in game.entries)
        return board_of(PbnGame(tuple(entries)), line)

    return fitted_to_play(str(deal.value), board_with)


def board_of(game: PbnGame, line: int) -> Board:
    """All that can be read of the game, up to its first fault."""
    tags, sections = _tags_and_sections(game)
    label = tags.get("Board", "")
    number = "" if label in UNKNOWN_VALUES else label
    board = Board(number=number, line=line, tags=tags, sections=sections)
    try:
        read_tag(game.find(VERSION_TAG), _check_version)
        if read := read_tag(game.find("Deal"), parse_deal):
            board = replace(
                board,
                deal=read.deal,
                notes=read.notes,
                small_cards=read.small_cards,
                left_out=read.left_out,
            )
        board = replace(board, dealer=read_tag(game.find("Dealer"), parse_seat))
        board = with_game(board, game)
        board = _with_play(with_recorded_contract(board, game), game)
        return _with_result(board, game)
    except FormatError as error:
        return replace(board, error=board.error or error)


def _tags_and_sections(game: PbnGame) -> tuple[dict[str, str], dict[str, Section]]:
    tags: dict[str, str] = {}
    rows: dict[str, tuple[str, ...]] = {}
    notes: dict[str, list[str]] = {}
    seen: set[str] = set()
    name = "Deal"
    for entry in game.entries:
        if entry.value is None or entry.key in seen:
            continue
        if entry.key == "note":
            notes.setdefault(name, []).append(entry.value.strip())
            continue
        seen.add(entry.key)
        name = usual_spelling(entry.name)
        tags[name] = entry.value.strip()
        if entry.section:
            by_line = groupby(entry.section, key=lambda word: word.line)
            rows[name] = tuple(" ".join(word.text for word in row) for _, row in by_line)
    return tags, {
        name: Section(rows.get(name, ()), tuple(notes.get(name, ()))) for name in rows | notes
    }


def _check_version(text: str) -> None:
    if text not in map(str, range(1, VERSION + 1)):
        raise WhistError(
            phrase(
                "this record is in format {text}, and the newest that this release reads is "
                "{newest}. Upgrade whistsolver to open it.",
                text=quoted(text),
                newest=VERSION,
            )
        )


def _with_play(board: Board, game: PbnGame) -> Board:
    entry = game.find("Play")
    if entry is None:
        return board
    if board.contract and not board.contract.is_played:
        if has_cards(entry):
            raise PlayError.at(
                entry.line, phrase("the deal was passed out, so no card can be played.")
            )
        return board
    first = read_tag(entry, parse_seat, PlayError) or board.leader
    if first is None:
        if has_cards(entry):
            raise PlayError.at(
                entry.line, phrase('name the seat of the first column, as in [Play "E"].')
            )
        return board
    leader = opening_leader(board, board.leader or first)
    if board.leader and leader is not board.leader:
        note = phrase("{seat} makes the opening lead, out of turn.", seat=leader)
        board = replace(board, notes=(*board.notes, note))
    was_sound = board.error is None
    board = with_play(
        replace(board, leader=leader), from_table(entry.section, first, leader, board)
    )
    has_result = any(board.tags.get(tag, "") not in UNKNOWN_VALUES for tag in ("Result", "Tricks"))
    has_result = has_result or bool(over_in(board.tags.get("Contract", "")))
    if isinstance(board.error, MissingCard) and has_result:
        note = phrase("{fault} The result stands.", fault=board.error.cause)
        return replace(board, error=None, notes=(*board.notes, note))
    if was_sound and board.error and any(word.text.startswith("^") for word in entry.section):
        return replace(board, error=Irregularity.at(board.error.line, board.error.cause))
    return board


def _with_result(board: Board, game: PbnGame) -> Board:
    entry = game.find("Result")
    if entry and (text := read_tag(entry, str, PlayError)):
        return with_result(board, text, entry.line)
    declarer = board.contract.bidder if board.contract else None
    if declarer and board.contract and board.contract.game.is_solo:
        entry = None if is_unfinished(board, board.contract) else game.find("Tricks")
        if entry and (taken := read_tag(entry, parse_tricks_by_seat, PlayError)):
            return with_result(board, str(taken.of(declarer)), entry.line)
    entry = game.find("Contract")
    return with_result(board, over_in(board.tags.get("Contract", "")), entry.line if entry else 0)
