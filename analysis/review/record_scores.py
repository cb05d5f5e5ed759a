"""The score sheets that the boards of a record add up to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from whistsolver import Seat, WhistError
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.analysis.formats.result import final_tricks, score_fault, stated_score
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.solving.picking import Faulty, OnNote
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.start import Dealt
from whistsolver.errors import quoted
from whistsolver.games import Contract, Game, Score, ScoreSheet
from whistsolver.games.score import Points
from whistsolver.games.sheet import Entry
from whistsolver.language import phrase


@dataclass(slots=True)
class RecordedSheet:
    """A sheet, and each of its hands with the board's label.

    Where it `has_several_tables` of one board, its total adds up different players' points.
    """

    sheet: ScoreSheet
    lines: list[tuple[str, Entry]]
    has_several_tables: bool = False
    boards_seen: set[object] = field(default_factory=set)


def sheets_of(
    boards: Iterable[Board], setup: Setup, on_note: OnNote, on_fault: OnNote
) -> list[RecordedSheet]:
    """A sheet for each match. A faulty board is left out, and the rest are scored."""
    matches: list[RecordedSheet] = []
    has_score_tables = False
    for board in boards:
        if "ScoreTable" in board.sections and not (board.contract or board.error):
            has_score_tables = True
            continue
        try:
            _enter(board, setup, matches, on_note)
        except WhistError as error:
            fault = error if isinstance(error, FormatError) else FormatError.at(board.line, error)
            number = quoted(board.number)
            on_fault(
                phrase("Error: {fault} Board {number} is not scored.", fault=fault, number=number)
            )
    if has_score_tables:
        elsewhere = phrase(
            "The file has the results of several tables, in a ScoreTable. See whist results."
        )
        if not matches:
            raise WhistError(elsewhere)
        on_note(phrase("Skipped: {cause}", cause=elsewhere))
    if not matches:
        raise WhistError(phrase("The record has no finished hand to score."))
    return matches


class Standings:
    """The game's score before each board whose own score depends on it, as honours do.

    It must `note` the boards in their order. Of a `setup`, the game and house rules count.
    """

    def __init__(self, setup: Setup | None = None) -> None:
        self._setup = Setup(setup.name, setup.rules) if setup else Setup()
        self._matches: list[RecordedSheet] = []
        self._by_line: dict[int, Score] = {}
        self._last: object = None
        self._is_duplicate = False

    def note(self, board: Board) -> None:
        # An arena's match has both tables of a deal on one line, and plays each from 0-0.
        self._is_duplicate |= self._last == (board.line, board.number, board.deal)
        self._last = board.line, board.number, board.deal
        if self._is_duplicate:
            return
        # A faulty board is reported by whoever works on it, and adds nothing to the score.
        with suppress(WhistError):
            contract = board.contract and self._setup.contract(
                board.dealer or Seat.NORTH, board.deal, board
            )
            if not (contract and contract.counts_honours):
                return
            sheet = self._matches[-1].sheet if self._matches else None
            if sheet and _is_same(sheet.game, contract.game) and isinstance(sheet.standing, Score):
                self._by_line[board.line] = sheet.standing
            _enter(board, self._setup, self._matches, lambda _: None)

    def before(self, board: Board) -> Score | None:
        return self._by_line.get(board.line)


def with_standings(
    source: Source, setup: Setup, pick: Callable[[Source], Iterable[Dealt | Faulty]]
) -> Iterator[Dealt | Faulty]:
    """What `pick` takes from the source, each with the score after all the boards before it."""
    standings = Standings(setup)
    for dealt in pick(replace(source, on_any=standings.note)):
        if isinstance(dealt, Dealt) and dealt.record and (score := standings.before(dealt.record)):
            dealt = replace(dealt, standing=score)
        yield dealt


def _enter(board: Board, setup: Setup, matches: list[RecordedSheet], on_note: OnNote) -> None:
    if fault := score_fault(board):
        raise fault
    game = setup.game(board)
    if board.game and board.game.name != game.name:
        board = replace(board, result=None)
    contract = setup.contract(board.dealer or Seat.NORTH, board.deal, board)
    if contract is None and (
        board.played or board.tags.get("Result", "").strip("?") or not board.game
    ):
        raise WhistError(phrase("The record does not say what was bid in {game}.", game=game))
    if contract is None or (tricks := final_tricks(board, contract)) is None:
        if board.error:
            raise board.error
        on_note(
            phrase(
                "Skipped: line {line}: board {number} is not finished.",
                line=board.line,
                number=quoted(board.number),
            )
        )
        return
    if not contract.has_score:
        raise WhistError(phrase("The record does not say how many tricks were bid."))
    if contract.counts_honours and board.deal is None:
        raise WhistError(phrase("Honours count, but the hands are not given."))
    last = matches[-1] if matches else None
    if last is None or last.sheet.winner or not _is_same(last.sheet.game, game):
        last = RecordedSheet(ScoreSheet(game), [])
    sheet = last.sheet.add(contract, tricks)
    if not last.lines:
        matches.append(last)
    last.lines.append((board.number, sheet.entries[-1]))
    # A running total needs only its last line, and may have very many.
    last.sheet = sheet if game.games_to_win else replace(sheet, entries=sheet.entries[-1:])
    if not game.games_to_win:
        which = board.number.lstrip("0"), board.deal
        last.has_several_tables |= which in last.boards_seen
        last.boards_seen.add(which)
    mismatch = score_tag_mismatch(board, contract, sheet.entries[-1].score)
    if mismatch and contract == board.contract:
        on_note(phrase("Warning: {warning}", warning=mismatch))


def _is_same(one: Game, other: Game) -> bool:
    """Whatever changes from board to board does not start a new sheet."""
    return (one.name, one.rules_text) == (other.name, other.rules_text)


def score_tag_mismatch(board: Board, contract: Contract, score: Points) -> FormatError | None:
    """Only worth a warning, since the file may be of rubber bridge or hold an adjusted score."""
    stated = stated_score(board)
    if not stated or not isinstance(score, Score) or contract.game.games_to_win:
        return None
    side, points = stated
    if score.net(side) == points:
        return None
    cause = phrase(
        "the Score tag of board {number} says {tag}, "
        "but duplicate scoring gives {side:letter} {points}.",
        number=quoted(board.number),
        tag=board.tags["Score"].upper(),
        side=side,
        points=score.net(side),
    )
    return FormatError.at(board.line, cause)
