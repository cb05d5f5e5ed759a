"""`whist show --double-dummy`: solves each board's table as the boards go by."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from functools import lru_cache
from itertools import chain, islice

from whistsolver import Deal, Solver, WhistError
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.analysis.formats.bridge import BRIDGE
from whistsolver.analysis.formats.double_dummy import Table, as_hand_record, with_double_dummy
from whistsolver.analysis.formats.source import Source
from whistsolver.analysis.solving.tables import solve_strain
from whistsolver.cli.terminal.progress import Progress
from whistsolver.cli.terminal.screen import complain
from whistsolver.errors import quoted

# Enough to give a club's file a total in the progress bar, while a huge one is still a stream.
_READ_AHEAD = 1000
# A file of results repeats each deal for every table that played it.
_TABLES_KEPT = 256


def with_tables(
    boards: Iterator[Board], source: Source, solver: Solver
) -> Generator[Board, None, None]:
    """Each board with its double-dummy tags. One that can have none comes as it is."""

    @lru_cache(_TABLES_KEPT)
    def table_of(deal: Deal) -> Table:
        return {strain: solve_strain(solver, BRIDGE, deal, strain) for strain in BRIDGE.strains}

    ahead = list(islice(boards, _READ_AHEAD))
    with Progress("Solving", len(ahead) if len(ahead) < _READ_AHEAD else None, "board") as progress:
        for board in chain(ahead, boards):
            try:
                board = as_hand_record(board)
            except WhistError as error:
                cause = f"board {quoted(board.number)} gets no double-dummy tags: {error}"
                with progress.hidden():
                    complain(f"Warning: {source.located(FormatError.at(board.line, cause))}")
            else:
                assert board.deal is not None
                board = with_double_dummy(board, table_of(board.deal))
            progress.advance()
            with progress.hidden():
                yield board
