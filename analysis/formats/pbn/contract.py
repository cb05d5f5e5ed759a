"""The game and the contract that the tags of a PBN game give."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from whistsolver import Mode, Seat, WhistError
from whistsolver.analysis.formats.auction import WrittenAuction
from whistsolver.analysis.formats.board import Board, FormatError, PlayError
from whistsolver.analysis.formats.bridge import (
    BRIDGE,
    Stated,
    has_bridge_marks,
    has_pbn_auction,
    with_contract,
)
from whistsolver.analysis.formats.lines import Word
from whistsolver.analysis.formats.play import unmarked
from whistsolver.analysis.formats.statements.obeying import with_statements
from whistsolver.analysis.formats.statements.words import (
    Statement,
    facts_of,
    label_meaning,
    labelled,
    looks_like_label,
)
from whistsolver.analysis.formats.tags import UNKNOWN_VALUES
from whistsolver.games import DEFAULT_GAME, Contract, Game, game_named
from whistsolver.games.bids import bid_words, stated_contract
from whistsolver.language import phrase

from .games import PbnGame, TagEntry

_Value = TypeVar("_Value")
# PBN's own Mode tag says where a game was played.
_VENUES = ("EMAIL", "MULTI", "TABLE", "TC", "OKB", "IBS")
_OWN_TAGS = ("dealer", "vulnerable", "contract", "declarer")


def read_tag(
    entry: TagEntry | None, parse: Callable[[str], _Value], fault: type[FormatError] = FormatError
) -> _Value | None:
    if entry is None:
        return None
    if entry.value is None:
        raise fault.at(
            entry.line, phrase('the tag is malformed. Write [{tag} "..."].', tag=entry.name)
        )
    value = entry.value.strip()
    try:
        return None if value in UNKNOWN_VALUES else parse(value)
    except WhistError as error:
        raise fault.at(entry.line, error) from None


def parse_seat(text: str) -> Seat:
    # "^" marks an irregularity, such as a declarer who swapped with dummy.
    return Seat.parse(text.removeprefix("^"))


def has_cards(play: TagEntry | None) -> bool:
    return play is not None and any(word.text[0] not in "-+" for word in unmarked(play.section))


def with_game(board: Board, tags: PbnGame) -> Board:
    """The game that is named. Else our own tags mean the default, and PBN's own mean bridge."""
    named = read_tag(tags.find("Game"), game_named)
    if named or tags.find("Bids") or (tags.find("Rules") and not tags.find("Contract")):
        game = named or game_named(DEFAULT_GAME)
        game = read_tag(tags.find("Rules"), game.with_rules) or game
    elif has_bridge_marks(board.tags) and not _is_whist(tags):
        game = BRIDGE
    else:
        return board
    board = replace(board, game=game, is_game_inferred=not named and has_pbn_auction(game))
    try:
        own = read_tag(tags.find("Vulnerable"), lambda _: game.with_tags(board.tags), PlayError)
    except PlayError as error:
        return replace(board, error=error if has_pbn_auction(game) else None)
    return replace(board, game=own or game)


def with_recorded_contract(board: Board, tags: PbnGame) -> Board:
    """The board with its contract, or at least with the mode, the trumps and the leader."""
    statements = _statements(tags)
    if not statements:
        return _with_contract(board, tags)
    stated = with_statements(board, statements)
    if _mode_in(tags.find("Contract")):
        others = (each for each in tags.entries if each.key not in ("contract", "declarer"))
        tags = PbnGame(tuple(others))
    if stated.contract:
        return stated
    found = _with_contract(stated, tags)
    leader = stated.leader if "leader" in stated.said else found.leader
    if found.contract is None:
        return replace(
            found, leader=leader, trump=stated.trump if "trump" in stated.said else found.trump
        )
    is_other_trump = "trump" in stated.said and stated.trump is not found.trump
    if is_other_trump or stated.mode not in (None, found.contract.mode):
        note = phrase(
            "The tags disagree on how it is played. {contract} is followed.",
            contract=found.contract,
        )
        found = replace(found, notes=(*found.notes, note))
    return replace(found, leader=leader, mode=None, said=found.said - {"mode", "trump"})


def _statements(tags: PbnGame) -> list[Statement]:
    """The tags that are not PBN's own, and a Contract that is one of whist."""
    meanings = {"mode", "leader", "trump"}
    if _mode_in(tags.find("Contract")):
        meanings |= {"contract"} if tags.find("Bids") else {"contract", "declarer"}
    elif not tags.find("Declarer"):
        meanings.add("lead")
    statements = []
    for entry in tags.entries:
        if entry.value and entry.value not in _VENUES:
            statement = labelled(entry.name, entry.value, entry.line)
            if statement.meaning in meanings:
                statements.append(statement)
            elif _usual_name(entry) or looks_like_label(entry.name):
                statements.append(statement._replace(meaning=None))
    return statements


def with_usual_names(tags: PbnGame) -> PbnGame:
    """A tag such as [Zon "Alla"] stands for PBN's own, where that is missing."""

    def renamed(entry: TagEntry) -> TagEntry:
        if entry.value and (name := _usual_name(entry)) and not tags.find(name):
            with suppress(WhistError):
                facts = facts_of(labelled(name, entry.value, entry.line))
                return replace(entry, name=name, value=facts.get("vulnerable", entry.value))
        return entry

    return PbnGame(tuple(map(renamed, tags.entries)))


def _usual_name(entry: TagEntry) -> str | None:
    """That of the tag of PBN that this one is another word for."""
    meaning = label_meaning(entry.name)
    return meaning.title() if meaning and meaning in _OWN_TAGS and meaning != entry.key else None


def _mode_in(entry: TagEntry | None) -> Mode | None:
    with suppress(WhistError):
        if entry and entry.value and not entry.value[0].isdigit():
            return facts_of(labelled(entry.name, entry.value, entry.line)).get("mode")
    return None


def _is_whist(tags: PbnGame) -> bool:
    """Other programs add a vulnerability to every board, but only whist has a mode."""
    contract = tags.find("Contract")
    if contract and contract.value not in UNKNOWN_VALUES:
        return bool(_mode_in(contract))
    return any(_mode_in(entry) for entry in tags.entries if label_meaning(entry.name) == "mode")


def _with_contract(board: Board, tags: PbnGame) -> Board:
    game = board.game
    if game is None or has_pbn_auction(game):
        was_played = has_cards(tags.find("Play")) or board.tags.get("Result", "").isdigit()
        return _with_bridge(board, tags, was_played)
    if game.bids_are_cards:
        contract = read_tag(
            tags.find("Bids"), lambda _: game.contract_from_tags(board.tags, board.deal)
        )
    else:
        board, contract = _with_calls(board, game, tags)
    if contract:
        return replace(board, contract=contract, leader=contract.leader, trump=contract.trump)
    if game.bids_are_cards:
        stated = _stated(tags)
        board = replace(
            board,
            trump=board.trump or stated.trump,
            leader=stated.declarer and stated.declarer.left,
        )
    trumps = [trump for _, trump in game.strains.values()]
    if board.trump not in trumps and (play := tags.find("Play")):
        raise PlayError.at(
            play.line, phrase("the record has no Bids tag, so the trumps are not known.")
        )
    return board


def _with_calls(board: Board, game: Game, tags: PbnGame) -> tuple[Board, Contract | None]:
    """An auction in the Bids tag. It need not be over until the play starts."""
    dealer = board.dealer or Seat.NORTH
    declarer = read_tag(tags.find("Declarer"), parse_seat, PlayError)

    def from_bids(bids: str) -> tuple[Board, Contract | None]:
        if game.to_bid(dealer, bids) and not tags.find("Play"):
            return replace(board, calls=game.calls(dealer, bids)), None
        contract = game.contract(dealer, bids, board.deal, bidder=declarer)
        return replace(board, calls=contract.calls), contract

    def from_outcome(name: str) -> tuple[Board, Contract | None]:
        # A bid of one is the writer's stand-in, which gives only the trumps.
        name = name if name[1:2].isdigit() else name.removeprefix("1")
        return board, game.contract(dealer, bidder=declarer, contract=name)

    found = read_tag(tags.find("Bids"), from_bids, PlayError)
    return found or read_tag(tags.find("Contract"), from_outcome, PlayError) or (board, None)


def _with_bridge(board: Board, tags: PbnGame, was_played: bool) -> Board:
    stated = _stated(tags)
    if outcome := read_tag(tags.find("Bids"), stated_contract, PlayError):
        named = read_tag(tags.find("Bids"), lambda _: Stated.parse(outcome[0]), PlayError)
        stated = (named or stated)._replace(declarer=outcome[1])
    written = None if outcome else _auction(tags, board.dealer)
    found = with_contract(board, stated, written, was_played)
    if stated.name and not found.contract and has_cards(play := tags.find("Play")):
        # The first column is the opening leader's, who sits on the declarer's left.
        leader = read_tag(play, parse_seat, PlayError)
        stated = stated._replace(declarer=leader and leader.right)
        return with_contract(board, stated, written, was_played)
    return found


def _stated(tags: PbnGame) -> Stated:
    contract, declarer = tags.find("Contract"), tags.find("Declarer")
    stated = read_tag(contract, Stated.parse, PlayError) or Stated()
    return stated._replace(
        line=contract.line if contract else 0,
        declarer=read_tag(declarer, parse_seat, PlayError) or stated.declarer,
        declarer_line=entry.line if (entry := declarer or contract) else 0,
        is_swapped=bool(declarer and (declarer.value or "").lstrip().startswith("^")),
    )


def _auction(tags: PbnGame, dealer: Seat | None) -> WrittenAuction | None:
    if entry := tags.find("Auction"):
        if first := read_tag(entry, parse_seat, PlayError) or dealer:
            return WrittenAuction.from_section(entry.line, first, entry.section)
    elif (entry := tags.find("Bids")) and (bids := read_tag(entry, bid_words, PlayError)):
        words = [Word(entry.line, str(call)) for call in bids]
        return WrittenAuction.from_section(entry.line, dealer or Seat.NORTH, words)
    return None
