"""The compiled search, in the fastest build that this processor can run."""

from __future__ import annotations

import os
import sys
import zlib
from array import array
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from . import _portable

__all__ = ["BUILD", "ProofTable", "Searcher", "move_order"]


def _choose_build() -> str:
    if os.environ.get("WHISTSOLVER_BUILD") == "portable" or not _portable.supports_avx2():
        return "portable"
    return "avx2" if find_spec(f"{__name__}._avx2") else "portable"


BUILD = _choose_build()

if TYPE_CHECKING:
    from ._portable import MoveOrder, ProofTable, Searcher
else:
    _build = import_module(f"{__name__}._{BUILD}")
    MoveOrder, ProofTable, Searcher = _build.MoveOrder, _build.ProofTable, _build.Searcher


def weights_path(nollspel: bool, trumps: bool) -> Path:
    name = ("nollspel" if nollspel else "spel") + ("-trumps" if trumps else "")
    return Path(__file__).with_name("weights") / f"{name}.bin"


@cache
def move_order(nollspel: bool, trumps: bool) -> MoveOrder:
    """Load a move order. The file holds little-endian 16-bit weights, deflated."""
    weights = array("h", zlib.decompress(weights_path(nollspel, trumps).read_bytes()))
    if sys.byteorder == "big":
        weights.byteswap()
    return MoveOrder(nollspel, trumps, weights.tobytes())
