"""The route that solves a deal in every strain and for every seat."""

from __future__ import annotations

from functools import partial
from typing import Literal

from whistsolver import Seat
from whistsolver.analysis.documents.document import (
    Document,
    always,
)
from whistsolver.analysis.documents.shared import (
    ParJson,
)
from whistsolver.analysis.solving.deal_table import DealTable, solve_table
from whistsolver.analysis.solving.start import Start
from whistsolver.cli.web.asking import Slot, StoppedEvent, Streamed, Tell
from whistsolver.cli.web.models.requests import read_start, topic_of
from whistsolver.cli.web.models.shared import ContractModel, MomentModel


class StrainEvent(Document):
    """`tricks` has those of each seat's own side, when that seat is what `by` says."""

    event: Literal["strain"] = always("strain")
    strain: str
    by: Literal["leader", "declarer"]
    tricks: dict[str, int]


class ParModel(ParJson):
    contracts: list[ContractModel]


class TableEvent(Document):
    event: Literal["done"] = always("done")
    par: ParModel | None


Event = StrainEvent | TableEvent | StoppedEvent


def table(asked: MomentModel) -> Streamed[Event]:
    """The result of best play from the start in each strain, and then par."""
    start = read_start(asked)
    return Streamed(partial(_table, start), topic_of(start))


def _table(start: Start, slot: Slot, tell: Tell[Event]) -> None:
    def tell_strain(table: DealTable, strain: str) -> None:
        own = {seat: table.own_tricks(strain, seat)[0] for seat in Seat}
        tell(StrainEvent(strain=strain, by=table.game.table_by, tricks=own))

    table = solve_table(
        slot.solver,
        start.game,
        start.position.deal,
        start.dealer,
        slot.deadline,
        on_strain=tell_strain,
    )
    tell(StoppedEvent() if table.stop else TableEvent(table))
