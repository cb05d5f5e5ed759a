"""The route that solves a deal in every strain and for every seat."""

from __future__ import annotations

from functools import partial
from typing import Literal

from msgspec import Struct

from whistsolver import Seat
from whistsolver.analysis.solving.deal_table import DealTable, solve_table
from whistsolver.analysis.solving.start import Start
from whistsolver.cli.web.asking import Slot, StoppedEvent, Streamed, Tell
from whistsolver.cli.web.models.requests import read_start, topic_of
from whistsolver.cli.web.models.shared import ContractModel, MomentModel, contract_model


class StrainEvent(Struct, kw_only=True):
    """`tricks` has those of each seat's own side, when that seat is what `by` says."""

    event: Literal["strain"] = "strain"
    strain: str
    by: Literal["leader", "declarer"]
    tricks: dict[str, int]


class ParModel(Struct):
    """`ns` is North-South's points less East-West's."""

    ns: int
    contracts: list[ContractModel]


class TableEvent(Struct, kw_only=True):
    event: Literal["done"] = "done"
    par: ParModel | None


Event = StrainEvent | TableEvent | StoppedEvent


def table(asked: MomentModel) -> Streamed[Event]:
    """The result of best play from the start in each strain, and then par."""
    start = read_start(asked)
    return Streamed(partial(_table, start), topic_of(start))


def _table(start: Start, slot: Slot, tell: Tell[Event]) -> None:
    def tell_strain(table: DealTable, strain: str) -> None:
        own = {str(seat): table.own_tricks(strain, seat)[0] for seat in Seat}
        tell(StrainEvent(strain=strain, by=table.game.table_by, tricks=own))

    table = solve_table(
        slot.solver,
        start.game,
        start.position.deal,
        start.dealer,
        slot.deadline,
        on_strain=tell_strain,
    )
    if table.stop:
        tell(StoppedEvent())
    elif par := table.par:
        tell(TableEvent(par=ParModel(ns=par.ns, contracts=[*map(contract_model, par.contracts)])))
    else:
        tell(TableEvent(par=None))
