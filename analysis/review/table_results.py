"""What each table scored on a board, beside best play and par."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from whistsolver import BySeat, Deal, Position, SearchStopped, Seat, Solver, Tricks, WhistError
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.analysis.formats.bridge import BRIDGE, has_pbn_auction
from whistsolver.analysis.formats.pbn.score_table import score_rows
from whistsolver.analysis.formats.result import final_tricks, score_fault, stated_score
from whistsolver.analysis.formats.tags import UNKNOWN_VALUES
from whistsolver.analysis.solving.deal_table import DealTable, solve_table
from whistsolver.deal import is_whole
from whistsolver.games import Contract, Game, Par, Score
from whistsolver.games.score import LOVE_ALL, Points
from whistsolver.language import phrase
from whistsolver.search.deadline import Deadline

from .record_scores import Standings, score_tag_mismatch

OnFault = Callable[[FormatError], object]
_Key = tuple[str, Deal | None, Seat, Game]


@dataclass(frozen=True, slots=True)
class TableScore:
    """One table's result, as far as it is known.

    `table` counts the file's records of this board from 1. A `row` of a ScoreTable has none, and
    may stand for a `count` of tables. `best` is the tricks in the same contract with best play.
    `standing` is the game's score before the hand, on which honours depend.
    """

    table: int | None = None
    row: int | None = None
    count: int = 1
    contract: Contract | None = None
    tricks: Tricks | None = None
    score: Points | None = None
    best: Tricks | None = None
    best_score: Score | None = None
    error: FormatError | None = None
    standing: Score = LOVE_ALL

    def declarers(self, tricks: Tricks | None) -> int | None:
        """The declarer's share of these tricks. In whist that is the bidder, if there is one."""
        if tricks is None or self.contract is None or self.contract.bidder is None:
            return None
        return tricks.of(self.contract.rules.side_of(self.contract.bidder))


@dataclass(slots=True)
class BoardResults:
    """The tables that had the same board. `stop` has cut the search short, if it is not None."""

    number: str
    deal: Deal | None
    dealer: Seat
    game: Game
    tables: list[TableScore] = field(default_factory=list)
    par: Par | None = None
    stop: BaseException | None = None


def read_results(
    boards: Iterable[Board],
    on_warning: OnFault,
    on_fault: OnFault,
    standings: Standings | None = None,
) -> list[BoardResults]:
    """The boards in the order of their first tables, with nothing solved.

    All are read first, since a match may give one room's boards before the other's. A number that
    is used for two deals gives two boards. Where `boards` are only some of a file's, give the
    `standings` that note them all.
    """
    found: dict[_Key, BoardResults] = {}
    rows: dict[_Key, list[TableScore]] = {}
    records: Counter[str] = Counter()
    seen: set[object] = set()
    noted = standings or Standings()
    for board in boards:
        if standings is None:
            noted.note(board)
        number = board.number.lstrip("0")
        records[number] += 1
        terms = board.deal, board.dealer or Seat.NORTH, board.game or BRIDGE
        key = number, *terms
        tables = found.setdefault(key, BoardResults(board.number, *terms)).tables
        if _is_a_table(board):
            result = _result_of(board, on_warning, noted.before(board) or LOVE_ALL)
            tables.append(replace(result, table=records[number]))
            if tables[-1].error:
                on_fault(tables[-1].error)
        # Each table's record may repeat the whole ScoreTable.
        if (section := board.sections.get("ScoreTable")) and (key, section) not in seen:
            seen.add((key, section))
            _add_rows(board, rows.setdefault(key, []), on_warning)
    for key, listed in rows.items():
        found[key].tables += _without_records(listed, found[key].tables)
    return list(found.values())


def _is_a_table(board: Board) -> bool:
    """Whether there is more to it than a deal."""
    said = (
        board.tags.get(tag, "") not in UNKNOWN_VALUES for tag in ("Contract", "Result", "Score")
    )
    return any((board.contract, board.calls, board.played, board.error, *said))


def _result_of(board: Board, on_warning: OnFault, standing: Score = LOVE_ALL) -> TableScore:
    contract = board.contract
    result = TableScore(contract=contract, error=score_fault(board), standing=standing)
    if result.error or (board.deal and not is_whole(board.deal)):
        return result
    try:
        taken = final_tricks(board, contract) if contract else None
    except WhistError as error:
        return replace(result, error=FormatError.at(board.line, error))
    if contract is None or taken is None:
        score = None
        if stated := stated_score(board):
            side, points = stated
            score = Score.for_side(side if points > 0 else side.other, abs(points))
        return replace(result, score=score)
    if contract.is_played:
        tricks = contract.rules.by_side(taken) if isinstance(taken, BySeat) else taken
        result = replace(result, tricks=tricks)
    if not contract.has_score or (contract.counts_honours and board.deal is None):
        return result
    if isinstance(taken, BySeat):
        return replace(result, score=contract.settle(taken, board.deal))
    score = contract.score(taken, board.deal, standing)
    if mismatch := score_tag_mismatch(board, contract, score):
        on_warning(mismatch)
    return replace(result, score=score)


def _add_rows(board: Board, rows: list[TableScore], on_warning: OnFault) -> None:
    """A row that cannot be read is only a warning, since clubs write averages in many ways."""
    for place, row in enumerate(score_rows(board), len(rows) + 1):

        def warn(fault: FormatError, place: int = place) -> None:
            cause = phrase("row {row} of the ScoreTable: {fault}", row=place, fault=fault.cause)
            on_warning(FormatError.at(board.line, cause))

        if row.error:
            warn(row.error)
            # Only the row's own score is left to go by.
            row = replace(row, contract=None, error=None)
        count = row.tags.get("Multiplicity", "")
        result = _result_of(row, warn)
        is_number = count.isascii() and count.isdigit() and len(count) < 10
        rows.append(replace(result, row=place, count=int(count) if is_number else 1))


def _without_records(rows: list[TableScore], tables: list[TableScore]) -> Iterator[TableScore]:
    """A table with a record of its own is also in the ScoreTable, and is listed once."""

    def outcome(result: TableScore) -> object:
        contract = result.contract
        return contract and (contract.name, contract.bidder, result.tricks)

    recorded = Counter(outcome(table) for table in tables if table.contract)
    for row in rows:
        twice = min(recorded[outcome(row)], row.count)
        recorded[outcome(row)] -= twice
        if twice < row.count:
            yield replace(row, count=row.count - twice)


def with_best_play(
    boards: Iterable[BoardResults], solver: Solver, deadline: Deadline
) -> Iterator[BoardResults]:
    """Each board with best play and par, up to one that has a `stop`."""
    search = _Search(solver, deadline)
    for board in boards:
        solved = replace(board, tables=list(board.tables))
        try:
            if board.deal and is_whole(board.deal):
                search.fill(solved, board.deal)
        except (SearchStopped, KeyboardInterrupt) as stop:
            yield replace(solved, stop=stop)
            return
        yield solved


class _Search:
    """Solves nothing twice, whatever the tables and the numbers under which a deal comes."""

    def __init__(self, solver: Solver, deadline: Deadline) -> None:
        self._solver, self._deadline = solver, deadline
        self._tables: dict[Deal, DealTable] = {}
        self._tricks: dict[Position, Tricks] = {}

    def fill(self, board: BoardResults, deal: Deal) -> None:
        table = self._table(board, deal) if has_pbn_auction(board.game) else None
        board.par = table.par if table else None
        for place, result in enumerate(board.tables):
            if (contract := result.contract) and contract.is_played:
                best = table.outcome(contract).tricks if table else self._best(contract, deal)
                score = contract.score(best, deal, result.standing) if contract.has_score else None
                board.tables[place] = replace(result, best=best, best_score=score)

    def _table(self, board: BoardResults, deal: Deal) -> DealTable:
        if deal not in self._tables:
            table = solve_table(self._solver, board.game, deal, board.dealer, self._deadline)
            if table.stop:
                raise table.stop
            self._tables[deal] = table
        return replace(self._tables[deal], game=board.game, dealer=board.dealer)

    def _best(self, contract: Contract, deal: Deal) -> Tricks:
        position = contract.position(deal)
        if position not in self._tricks:
            self._tricks[position] = self._solver.tricks(position, timeout=self._deadline)
        return self._tricks[position]
