"""The boards of a PBN file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from whistsolver import Deal, Hand, WhistError
from whistsolver.analysis.formats.board import Board, FormatError, Irregularity, PlayError, Section
from whistsolver.analysis.formats.bridge import over_in
from whistsolver.analysis.formats.lines import Line
from whistsolver.analysis.formats.play import from_table, with_play
from whistsolver.analysis.formats.result import parse_tricks_by_seat, with_result
from whistsolver.analysis.formats.tags import UNKNOWN_VALUES, VERSION, VERSION_TAG, usual_spelling
from whistsolver.cards import ALL_CARDS
from whistsolver.errors import quoted
from whistsolver.language import phrase

from .contract import has_cards, parse_seat, read_tag, with_game, with_recorded_contract
from .games import PbnGame, read_games
from .tokens import Tokenizer

_HIDDEN = ("-", "...")


def read_pbn(lines: Iterable[Line]) -> Iterator[Board]:
    """A board for each game that has a deal, or whose bids or play lack one."""
    place = 0
    for game in read_games(Tokenizer(lines)):
        if entry := game.find("Deal") or game.find("Bids") or game.find("Play"):
            place += 1
            yield board_of(game, entry.line, place)


def board_of(game: PbnGame, line: int, place: int) -> Board:
    """All that can be read of the game, up to its first fault."""
    tags, sections = _tags_and_sections(game)
    label = tags.get("Board", "")
    number = str(place) if label in UNKNOWN_VALUES else label
    board = Board(number=number, line=line, tags=tags, sections=sections)
    try:
        read_tag(game.find(VERSION_TAG), _check_version)
        board = replace(board, deal=read_tag(game.find("Deal"), _parse_deal))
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


def _parse_deal(text: str) -> Deal | None:
    """None where hands are hidden, unless three full hands leave no doubt of the fourth."""
    first, _, rest = text.partition(":")
    hands = rest.split()
    shown = [hand for hand in hands if hand not in _HIDDEN]
    if len(hands) != 4 or len(shown) == 4:
        return Deal.parse(text)
    if len(shown) < 3:
        return None
    one, two, three = map(Hand.parse, shown)
    if max(len(one), len(two), len(three)) < 13:
        return None
    fourth = str(ALL_CARDS - one - two - three)
    return Deal.parse(f"{first}:" + " ".join(fourth if h in _HIDDEN else h for h in hands))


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
    leader = board.leader or first
    was_sound = board.error is None
    board = with_play(
        replace(board, leader=leader), from_table(entry.section, first, leader, board)
    )
    if was_sound and board.error and any(word.text.startswith("^") for word in entry.section):
        return replace(board, error=Irregularity.at(board.error.line, board.error.cause))
    return board


def _with_result(board: Board, game: PbnGame) -> Board:
    entry = game.find("Result")
    if entry and (text := read_tag(entry, str, PlayError)):
        return with_result(board, text, entry.line)
    declarer = board.contract.bidder if board.contract else None
    if declarer and board.game and board.game.is_solo:
        entry = game.find("Tricks")
        if entry and (taken := read_tag(entry, parse_tricks_by_seat, PlayError)):
            return with_result(board, str(taken.of(declarer)), entry.line)
    entry = game.find("Contract")
    return with_result(board, over_in(board.tags.get("Contract", "")), entry.line if entry else 0)
