"""Giving boards the double-dummy table and par that a printed hand record has."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from whistsolver import Deal, Solver, WhistError
from whistsolver.analysis.formats import Board, FormatError
from whistsolver.analysis.formats.bridge import BRIDGE
from whistsolver.analysis.formats.double_dummy import Table, as_hand_record, with_double_dummy
from whistsolver.errors import quoted
from whistsolver.language import phrase

from .tables import solve_strain

# A file of results repeats each deal for every table that played it.
_TABLES_KEPT = 256


def with_tables(
    boards: Iterable[Board], solver: Solver, on_unfit: Callable[[FormatError], object]
) -> Iterator[Board]:
    """Each board with its double-dummy tags. One that can have none comes as it is."""

    @lru_cache(_TABLES_KEPT)
    def table_of(deal: Deal) -> Table:
        return {strain: solve_strain(solver, BRIDGE, deal, strain) for strain in BRIDGE.strains}

    for board in boards:
        try:
            board = as_hand_record(board)
        except WhistError as error:
            cause = phrase(
                "board {number} gets no double-dummy tags: {error}",
                number=quoted(board.number),
                error=error,
            )
            on_unfit(FormatError.at(board.line, cause))
        else:
            assert board.deal is not None
            board = with_double_dummy(board, table_of(board.deal))
        yield board
