"""The boards of a LIN file, from Bridge Base's hand records or vugraph, given PBN's tags."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from whistsolver import Seat, WhistError
from whistsolver.analysis.formats.auction import WrittenAuction, auction_rows
from whistsolver.analysis.formats.board import Board, FormatError, PlayError, Section
from whistsolver.analysis.formats.bridge import BRIDGE, Stated, with_contract
from whistsolver.analysis.formats.lines import Line, OnText, Word
from whistsolver.analysis.formats.pbn.boards import board_of
from whistsolver.analysis.formats.pbn.deal import fitted_to_play
from whistsolver.analysis.formats.pbn.games import PbnGame, TagEntry
from whistsolver.analysis.formats.play import Played, read_card, to_table, with_play
from whistsolver.analysis.formats.result import with_result
from whistsolver.errors import quoted
from whistsolver.games.bridge.auction import parse_call
from whistsolver.language import Message, phrase

from .match import summary_contract, with_headings, with_summary
from .pairs import LinPair, read_pairs

SEATS = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST)
_DEALERS = dict(zip("1234", SEATS, strict=True))
_VULNERABLE = {"o": "None", "0": "None", "-": "None", "n": "NS", "e": "EW", "b": "All"}
_ROOMS = {"o": "Open", "c": "Closed"}
_HAND = re.compile(r"(?:[SHDC][2-9TJQKAX]*)*")
_HOLDING = re.compile(r"([SHDC])([^SHDC]*)")
_CALL = re.compile(r"[1-7](?:NT|.)|PASS|R?DBL|XX|[^\s!]", re.I)
_CONTRACT_ALONE = re.compile(r"-([1-7](?:NT?|[SHDC]))(X{0,2})([NESW])(X{0,2})", re.I)
_LEADER_AND_TRUMPS = re.compile(r"-([NESW])(NT?|[SHDC])", re.I)
_CARD = re.compile(r"\S(?:10|\S)?")
_NUMBER = re.compile(r"\d+")


def read_lin(lines: Iterable[Line], on_text: OnText) -> Iterator[Board]:
    return map(lin_board, with_headings(read_pairs(lines, on_text)))


def lin_board(pairs: list[LinPair]) -> Board:
    """The board of pairs that have one md among them, and at most their own result as rs."""
    latest = {pair.key: pair for pair in pairs}
    line, _, hands = latest["md"]
    values = {key: pair.value for key, pair in latest.items()}
    tags = _heading(values)

    def bare_board(deal: Mapping[str, str]) -> Board:
        entries = tuple(TagEntry(line, *tag) for tag in {**tags, **deal}.items())
        board = board_of(PbnGame(entries), line)
        # LIN leaves the fourth hand out by design, so filling it in is not worth a note.
        notes = _vulnerability_notes(values.get("sv", ""))
        return replace(board, game=board.game or BRIDGE, is_game_inferred=True, notes=notes)

    def board_with(deal: str) -> Board:
        board = _with_auction(bare_board({"Deal": deal}), _DEALERS.get(hands[:1]), pairs)
        board = _with_claim(board if board.error else _with_cards(board, pairs), latest.get("mc"))
        board = with_summary(board, values.get("rs", ""))
        is_told = board.result is None or "Result" in board.tags
        return board if is_told else _adding(board, "Result", board.result)

    try:
        tags |= _deal_tags(line, hands)
    except FormatError as error:
        return replace(bare_board({}), error=error)
    return fitted_to_play(tags["Deal"], board_with)


def _vulnerability_notes(text: str) -> tuple[Message, ...]:
    if text.lower() == "none" or not text or text[0].lower() in _VULNERABLE:
        return ()
    return (
        phrase(
            "the vulnerability {text} is not n, e, b or o, so nobody is taken to be vulnerable.",
            text=quoted(text),
        ),
    )


def _adding(board: Board, name: str, value: object, section: Section | None = None) -> Board:
    sections = {**board.sections, name: section} if section else board.sections
    return replace(board, tags={**board.tags, name: str(value)}, sections=sections)


def _heading(values: dict[str, str]) -> dict[str, str]:
    tags = {"Event": values.get("vg", "").partition(",")[0]}
    label = values.get("qx", "").lower()
    if number := _NUMBER.search(values.get("ah", "")) or _NUMBER.search(label):
        tags["Board"] = number[0]
    names = values.get("pn", "").split(",")
    if len(names) >= 8 and label.startswith("c"):
        names = names[4:]
    tags |= {seat.full_name: name for seat, name in zip(SEATS, names, strict=False)}
    tags["Room"] = _ROOMS.get(label[:1], "")
    vulnerable = values.get("sv", "").lower()
    tags["Vulnerable"] = "None" if vulnerable == "none" else _VULNERABLE.get(vulnerable[:1], "")
    return {name: value for name, value in tags.items() if value}


def _deal_tags(line: int, text: str) -> dict[str, str]:
    """The text is the dealer's digit, and then the hands from South."""
    hands = text[text[:1].isdigit() :].rstrip(", ").split(",")
    if len(hands) > len(SEATS):
        raise FormatError.at(
            line, phrase("a deal has four hands, but this one has {count}.", count=len(hands))
        )
    hands += [""] * (len(SEATS) - len(hands))
    tags = {"Dealer": str(_DEALERS[text[0]])} if text[:1] in _DEALERS else {}
    return tags | {"Deal": "S:" + " ".join(_pbn_hand(line, hand) for hand in hands)}


def _pbn_hand(line: int, text: str) -> str:
    hand = re.sub(r"[\s-]", "", text.upper().replace("10", "T"))
    if not _HAND.fullmatch(hand):
        raise FormatError.at(
            line,
            phrase("{text} is not a hand. LIN writes one as SAK4HQT9DCJ876532.", text=quoted(text)),
        )
    if not hand:
        return "-"
    holdings = dict.fromkeys("SHDC", "")
    for suit, ranks in _HOLDING.findall(hand):
        holdings[suit] += ranks.replace("X", "x")
    return ".".join(holdings.values())


def _with_auction(board: Board, dealer: Seat | None, pairs: list[LinPair]) -> Board:
    words: list[Word] = []
    marks: dict[int, str] = {}
    notes: list[str] = []
    for line, key, value in pairs:
        if key == "an" and words and value:
            notes.append(f"{len(notes) + 1}:{value}")
            marks[len(words) - 1] = f" ={len(notes)}="
        elif key == "mb" and (alone := _CONTRACT_ALONE.fullmatch(value)):
            stated = Stated.parse(alone[1] + (alone[2] or alone[4]) + alone[3])
            return with_contract(board, stated, None, was_played=True)
        elif key == "mb" and (ending := _LEADER_AND_TRUMPS.fullmatch(value)):
            stated, leader = Stated.parse(ending[2]), Seat.parse(ending[1])
            board = replace(board, leader=leader, trump=stated.trump)
            return _adding(_adding(board, "Contract", stated.strain), "Play", leader)
        elif key == "mb":
            words += (Word(line, _as_in_pbn(call)) for call in _CALL.findall(value.strip("-?")))
    summary = summary_contract(pairs)
    if dealer is None or not words:
        return with_contract(board, summary, None, was_played=True) if summary.name else board
    was_played = any(pair.key in ("pc", "mc") and pair.value for pair in pairs)
    written = WrittenAuction(words[0].line, dealer, tuple(words))
    bid = with_contract(board, Stated(), written, was_played)
    if summary.name and not (bid.contract or bid.error):
        finished = with_contract(board, summary, written, was_played)
        bid = bid if finished.error else finished
    board = bid
    calls = [word.text for word in words] if board.error else [call for _, call in board.calls]
    rows = auction_rows(call + marks.get(place, "") for place, call in enumerate(calls))
    return _adding(board, "Auction", dealer, Section(rows, tuple(notes)))


def _as_in_pbn(call: str) -> str:
    """What is no call is kept, for the check of the auction to report."""
    try:
        return parse_call(call)
    except WhistError:
        return call


def _with_cards(board: Board, pairs: list[LinPair]) -> Board:
    words = [
        Word(line, text)
        for line, key, value in pairs
        if key == "pc"
        for text in _CARD.findall(value)
    ]
    if not words:
        return board
    if (leader := board.leader) is None:
        cause = phrase("the play has no contract before it, so the trumps are not known.")
        if board.contract:
            cause = phrase("the deal was passed out, so no card can be played.")
        return replace(board, error=PlayError.at(words[0].line, cause))
    cards: list[Played] = []
    try:
        cards.extend(map(read_card, words))
    except FormatError as error:
        board = replace(board, error=error)
    # The table has even the cards after an illegal one, so that converting loses none.
    rows = to_table([card for _, card in cards], leader, board.trump, board.rules)
    return with_play(_adding(board, "Play", leader, Section(rows)), cards)


def _with_claim(board: Board, claim: LinPair | None) -> Board:
    """Both a claim and PBN's Result count all the tricks of the declarer's side."""
    board = with_result(board, claim.value if claim else None, claim.line if claim else board.line)
    if claim and claim.value and board.leader:
        return _adding(board, "Result", claim.value)
    return board
