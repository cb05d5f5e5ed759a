"""The boards of a PBN file."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from whistsolver import Deal, Hand, Seat, WhistError
from whistsolver.cards import ALL_CARDS
from whistsolver.errors import quoted
from whistsolver.games import game_named

from .auction import PASS, Outcome, outcome_of, parse_call, trump_of
from .board import Board, FormatError, Irregularity, PlayError, Section
from .lines import Line
from .pbn_games import Entry, Game, read_games
from .pbn_tokens import Tokenizer
from .play import from_table, unmarked, with_play
from .tags import UNKNOWN_VALUES, VERSION, VERSION_TAG, usual_spelling

_Value = TypeVar("_Value")
_HIDDEN = ("-", "...")


def read_pbn(lines: Iterable[Line]) -> Iterator[Board]:
    """A board for each game that has a deal, or whose bids or play lack one."""
    place = 0
    for game in read_games(Tokenizer(lines)):
        if entry := game.find("Deal") or game.find("Bids") or game.find("Play"):
            place += 1
            yield board_of(game, entry.line, place)


def board_of(game: Game, line: int, place: int) -> Board:
    """All that can be read of the game, up to its first fault."""
    tags, sections = _tags_and_sections(game)
    label = tags.get("Board", "")
    number = str(place) if label in UNKNOWN_VALUES else label
    board = Board(number=number, line=line, tags=tags, sections=sections)
    try:
        _read(game.find(VERSION_TAG), _check_version)
        board = replace(board, deal=_read(game.find("Deal"), _parse_deal))
        board = replace(board, dealer=_read(game.find("Dealer"), _parse_seat))
        board = _with_whist_terms(board, game) if _is_whist(game) else _with_bridge(board, game)
        return _with_play(board, game)
    except FormatError as error:
        return replace(board, error=error)


def _tags_and_sections(game: Game) -> tuple[dict[str, str], dict[str, Section]]:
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


def _read(
    entry: Entry | None, parse: Callable[[str], _Value], fault: type[FormatError] = FormatError
) -> _Value | None:
    if entry is None:
        return None
    if entry.value is None:
        raise fault.at(entry.line, f'the tag is malformed. Write [{entry.name} "..."].')
    value = entry.value.strip()
    try:
        return None if value in UNKNOWN_VALUES else parse(value)
    except WhistError as error:
        raise fault.at(entry.line, error) from None


def _check_version(text: str) -> None:
    if text not in map(str, range(1, VERSION + 1)):
        raise WhistError(
            f"this record is in format {quoted(text)}, and the newest that this release reads "
            f"is {VERSION}. Upgrade whistsolver to open it."
        )


def _parse_seat(text: str) -> Seat:
    # "^" marks an irregularity, such as a declarer who swapped with dummy.
    return Seat.parse(text.removeprefix("^"))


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


def _is_whist(game: Game) -> bool:
    if name := _read(game.find("Game"), str.lower):
        return name != "bridge"
    return bool(game.find("Bids") or (game.find("Rules") and not game.find("Contract")))


def _with_whist_terms(board: Board, game: Game) -> Board:
    whist = _read(game.find("Game"), game_named) or game_named("swedish")
    whist = _read(game.find("Rules"), lambda rules: game_named(whist.name, rules)) or whist
    board = replace(board, game=whist)
    contract = _read(game.find("Bids"), lambda _: whist.contract_from_tags(board.tags, board.deal))
    if contract:
        return replace(board, contract=contract, leader=contract.leader, trump=contract.trump)
    board = _with_bridge(board, game)
    trumps = [trump for _, trump in whist.strains.values()]
    if board.trump not in trumps and (play := game.find("Play")):
        raise PlayError.at(play.line, "the record has no Bids tag, so the trumps are not known.")
    return board


def _with_bridge(board: Board, game: Game) -> Board:
    """Trumps and the leader, from Contract and Declarer or else from the auction."""
    contract = _read(game.find("Contract"), str, PlayError)
    declarer = _read(game.find("Declarer"), _parse_seat, PlayError)
    trump = _read(game.find("Contract"), trump_of, PlayError)
    if not (contract and declarer) and (outcome := _auction(game)):
        declarer = declarer or outcome.declarer
        trump = trump if contract else trump_of(outcome.contract)
        tags = {"Contract": contract or outcome.contract, "Declarer": str(declarer or "")}
        board = replace(board, tags={**board.tags, **tags})
    return replace(board, trump=trump, leader=declarer.left if declarer else None)


def _auction(game: Game) -> Outcome | None:
    """The outcome of the auction, if that is finished."""
    entry = game.find("Auction")
    if entry is None or (first := _read(entry, _parse_seat, PlayError)) is None:
        return None
    calls: list[str] = []
    for line, text in unmarked(entry.section):
        if text == "-" and not calls:
            first = first.left
        elif text in ("-", "+"):
            return None
        else:
            try:
                calls += [PASS] * 4 if text.upper() == "AP" else [parse_call(text)]
            except WhistError as error:
                raise PlayError.at(line, error) from None
    return outcome_of(first, calls) if calls[-3:] == [PASS] * 3 or game.find("Play") else None


def _with_play(board: Board, game: Game) -> Board:
    entry = game.find("Play")
    if entry is None:
        return board
    first = _read(entry, _parse_seat, PlayError) or board.leader
    if first is None:
        if any(word.text[0].isalpha() for word in unmarked(entry.section)):
            raise PlayError.at(entry.line, 'name the seat of the first column, as in [Play "E"].')
        return board
    leader = board.leader or first
    cards = from_table(entry.section, first, leader, board.trump, board.deal)
    board = with_play(replace(board, leader=leader), cards)
    if board.error and any(word.text.startswith("^") for word in entry.section):
        return replace(board, error=Irregularity(board.error))
    return board
