"""The one place where statements become the fields of a board."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from whistsolver import Card, Deal, Mode, Seat, Suit, WhistError
from whistsolver.analysis.formats.board import Board, FormatError, PlayError
from whistsolver.analysis.formats.bridge import BRIDGE, has_pbn_auction
from whistsolver.analysis.formats.play import Played, with_play
from whistsolver.analysis.formats.result import with_result
from whistsolver.cards import DECK
from whistsolver.deal import TypedDeal
from whistsolver.errors import quoted
from whistsolver.games import BiddingError, Contract, Game, game_named
from whistsolver.language import Message, phrase
from whistsolver.small_cards import with_named
from whistsolver.trick import split_into_tricks

from .words import Statement, facts_of, not_understood

_MOST_NOTES = 6
_FIELDS = ("number", "dealer", "leader", "mode", "trump", "declarer")


def with_statements(
    board: Board, statements: Iterable[Statement], lang: str | None = None
) -> Board:
    """The board as the statements have it. Of two that disagree, the first counts."""
    facts, sources, notes = _gathered(statements, lang)
    if not (facts or notes):
        return board
    if "table" in facts:
        cause = phrase(
            "a trick is under way. Put its cards back in the hands, and give them as played."
        )
        board = replace(board, deal=None, error=FormatError.at(sources["table"].line, cause))
    if lead := facts.get("lead") or next(iter(facts.get("played", ())), None):
        notes += _note_leader(board, lead, facts, sources.get("lead") or sources["played"])
    board = replace(
        board,
        **{name: facts[name] for name in _FIELDS if name in facts},
        said=board.said.union(facts),
        notes=(*board.notes, *notes[:_MOST_NOTES]),
    )
    if not facts.keys() - {"number", "dealer", "leader", "lead", "mode", "trump"}:
        return board
    if "bidding" in facts and "bids" not in facts:
        board = _with_bidding(board, facts, sources)
    else:
        board = _with_game(board, facts, sources)
    if board.deal and board.leader and "played" in facts:
        board = _with_played(
            board, board.deal, board.leader, facts["played"], sources["played"].line
        )
    return with_result(board, facts.get("result"), board.line)


def _with_bidding(
    board: Board, facts: Mapping[str, Any], sources: Mapping[str, Statement]
) -> Board:
    """People write bids in many ways, so those under a label count only if they give a contract."""
    source, plain = sources["bidding"], _with_game(board, facts, sources)
    game, dealer = plain.game or game_named(), board.dealer or Seat.NORTH
    try:
        contract = game.contract(dealer, facts["bidding"], board.deal)
    except WhistError as error:
        return replace(plain, notes=(*plain.notes, not_understood(source, error)))
    says = {"mode": contract.mode, "declarer": contract.bidder, "contract": contract.name}
    if other := next((n for n in says if n in facts and facts[n] != says[n]), None):
        return replace(plain, notes=(*plain.notes, _overruled(source, sources[other])))
    return _with_game(board, {**facts, "bids": facts["bidding"]}, {**sources, "bids": source})


def _with_played(board: Board, deal: Deal, leader: Seat, cards: Sequence[Card], line: int) -> Board:
    """An x that was played is the card that the play names."""
    if board.small_cards and len(cards) <= len(DECK):
        tricks = split_into_tricks(leader, cards, board.trump, board.rules)
        typed = TypedDeal(deal, (), board.small_cards, board.left_out)
        typed = with_named(typed, (play for trick in tricks for play in trick.plays))
        board = replace(board, deal=typed.deal, small_cards=typed.small_cards)
    return with_play(board, (Played(line, card) for card in cards))


def _gathered(
    statements: Iterable[Statement], lang: str | None
) -> tuple[dict[str, Any], dict[str, Statement], list[Message]]:
    facts: dict[str, Any] = {}
    sources: dict[str, Statement] = {}
    notes = []
    for statement in statements:
        if statement.meaning is None:
            notes.append(not_understood(statement))
            continue
        try:
            said = facts_of(statement, lang)
        except WhistError as error:
            notes.append(not_understood(statement, error))
            continue
        for name, value in said.items():
            first = sources.setdefault(name, statement)
            if facts.setdefault(name, value) != value:
                notes.append(_overruled(statement, first))
    return facts, sources, notes


def _overruled(statement: Statement, by: Statement) -> Message:
    return phrase(
        "{text}, on line {line}, is not used, since line {other} says {first}.",
        text=quoted(statement.text),
        line=statement.line,
        other=by.line,
        first=quoted(by.text),
    )


def _note_leader(
    board: Board, lead: Card, facts: dict[str, Any], source: Statement
) -> list[Message]:
    """Whoever holds the card that was led is the leader."""
    if board.deal is None:
        return []
    holder = board.deal.holder(lead)
    if holder is None or lead in board.small_cards:
        if "leader" in facts or "contract" in facts:
            return []
        cause = phrase("No hand names {card}.", card=lead)
    elif facts.setdefault("leader", holder) is not holder:
        cause = phrase(
            "{seat} leads, but {holder} holds {card}.",
            seat=facts["leader"],
            holder=holder,
            card=lead,
        )
    else:
        return []
    return [not_understood(source, cause)]


def _with_game(board: Board, facts: Mapping[str, Any], sources: Mapping[str, Statement]) -> Board:
    """As in PBN, what only bridge has makes it look like bridge, unless a game is named."""
    named: Game | None = facts.get("game")
    tags = {"Vulnerable": facts["vulnerable"]} if "vulnerable" in facts else {}
    game = named or board.game or _likely_game(facts)
    board = replace(board, tags={**board.tags, **tags})
    if game is None:
        return board
    try:
        game = game.with_rules(facts.get("rules", ""))
    except WhistError as error:
        board = replace(board, notes=(*board.notes, not_understood(sources["rules"], error)))
    game = game.with_tags(board.tags)
    is_inferred = not (named or board.names_game) and has_pbn_auction(game)
    board = replace(board, game=game, is_game_inferred=is_inferred)
    board = replace(board, tags={**board.tags, "Game": game.name}) if named else board
    try:
        contract = _contract(board, game, facts)
    except WhistError as error:
        source = next(
            sources[name] for name in ("bids", "contract", "declarer", "game") if name in sources
        )
        return replace(board, error=board.error or PlayError.at(source.line, error))
    if contract is None:
        after = board.declarer.left if board.declarer and has_pbn_auction(game) else None
        named_trump = next((s for s in Suit if str(s) in facts.get("contract", "")[1:2]), None)
        return replace(board, leader=board.leader or after, trump=board.trump or named_trump)
    return replace(
        board,
        contract=contract,
        calls=() if game.bids_are_cards else contract.calls,
        trump=contract.trump,
        leader=board.leader or (contract.leader if contract.is_played else None),
    )


def _likely_game(facts: Mapping[str, Any]) -> Game | None:
    is_declared_in_trumps = "declarer" in facts and facts.get("trump")
    is_whist = facts.get("mode") is Mode.NOLLSPEL or ("mode" in facts and "contract" not in facts)
    if not is_whist and ("vulnerable" in facts or "contract" in facts or is_declared_in_trumps):
        return BRIDGE
    is_bid = "declarer" in facts and not facts.get("trump")
    return game_named() if is_bid or "rules" in facts or "bids" in facts else None


def _contract(board: Board, game: Game, facts: Mapping[str, Any]) -> Contract | None:
    """None where too little is said."""
    dealer, name = board.dealer or Seat.NORTH, facts.get("contract")
    bids = facts.get("bids")
    if bids and game.is_solo and board.trump and game.to_bid(dealer, bids):
        bids += f" {board.trump}"
    if bids and not game.to_bid(dealer, bids):
        return game.contract(dealer, bids, board.deal, bidder=board.declarer, contract=name)
    if game.bids_are_cards:
        return _whist_contract(board, game, dealer)
    if game.is_solo:
        if board.declarer and (board.trump or not (name or "0").isdigit()):
            return game.contract(dealer, bidder=board.declarer, trump=board.trump, contract=name)
        return None
    # The opening leader sits on the declarer's left.
    declarer = board.declarer or (board.leader and board.leader.right)
    if name and (declarer or not name[0].isdigit()):
        return game.contract(dealer, bidder=declarer, contract=name)
    return None


def _whist_contract(board: Board, game: Game, dealer: Seat) -> Contract | None:
    """Any deal may be tried in any mode, so one that could not be bid so just has no contract."""
    bidder = None if board.mode is Mode.NOLLSPEL else board.declarer
    if board.mode or bidder or board.trump:
        with suppress(BiddingError):
            return game.contract(
                dealer, deal=board.deal, mode=board.mode, bidder=bidder, trump=board.trump
            )
    return None
