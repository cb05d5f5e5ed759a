"""The compiled search, in the fastest build that this processor can run."""

from __future__ import annotations

import os
from enum import IntEnum
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from . import _portable
from .policy_file import unpacked

__all__ = [
    "BUILD",
    "Carding",
    "DealSearcher",
    "Dealer",
    "EndingSearcher",
    "Guesser",
    "Kind",
    "LayoutSearcher",
    "Numbering",
    "Others",
    "OwnPlan",
    "PlanSearcher",
    "Policy",
    "ProofTable",
    "PublicPlay",
    "Searcher",
    "SuitSearcher",
    "TiltedDealer",
    "move_order",
    "start_from_ending",
]


def _choose_build() -> str:
    if os.environ.get("WHISTSOLVER_BUILD") == "portable" or not _portable.supports_avx2():
        return "portable"
    return "avx2" if find_spec(f"{__name__}._avx2") else "portable"


BUILD = _choose_build()

if TYPE_CHECKING:
    from ._portable import (
        Carding,
        Dealer,
        DealSearcher,
        EndingSearcher,
        Guesser,
        LayoutSearcher,
        MoveOrder,
        Numbering,
        Others,
        OwnPlan,
        PlanSearcher,
        Policy,
        ProofTable,
        PublicPlay,
        Searcher,
        SuitSearcher,
        TiltedDealer,
        start_from_ending,
    )
else:
    _build = import_module(f"{__name__}._{BUILD}")
    MoveOrder, ProofTable, Searcher = _build.MoveOrder, _build.ProofTable, _build.Searcher
    LayoutSearcher, Numbering = _build.LayoutSearcher, _build.Numbering
    TiltedDealer, start_from_ending = _build.TiltedDealer, _build.start_from_ending
    Dealer, DealSearcher = _build.Dealer, _build.DealSearcher
    Others, OwnPlan, EndingSearcher = _build.Others, _build.OwnPlan, _build.EndingSearcher
    Guesser, PlanSearcher, SuitSearcher = _build.Guesser, _build.PlanSearcher, _build.SuitSearcher
    Carding, Policy, PublicPlay = _build.Carding, _build.Policy, _build.PublicPlay


class Kind(IntEnum):
    """The rules for which the search is compiled. The values are the flags of rules.pxi."""

    SPEL = 0
    SPEL_TRUMPS = 1
    NOLLSPEL = 2
    NOLLSPEL_TRUMPS = 3
    SOLO = 5


def weights_path(kind: Kind, folder: str = "move_order") -> Path:
    return (
        Path(__file__).with_name(folder) / "weights" / f"{kind.name.lower().replace('_', '-')}.bin"
    )


def read_weights(path: Path) -> bytes:
    return unpacked(path.read_bytes())


@cache
def move_order(kind: Kind) -> MoveOrder:
    return MoveOrder(kind, read_weights(weights_path(kind)))
