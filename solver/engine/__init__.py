"""The compiled search, in the fastest build that this processor can run."""

from __future__ import annotations

import os
from enum import IntEnum
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from . import _portable
from .policy_file import unpacked


def _choose_build() -> str:
    if os.environ.get("WHISTSOLVER_BUILD") == "portable" or not _portable.supports_avx2():
        return "portable"
    return "avx2" if find_spec(f"{__name__}._avx2") else "portable"


BUILD = _choose_build()

_build = import_module(f"{__name__}._{BUILD}")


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
def move_order(kind: Kind) -> _portable.MoveOrder:
    order: _portable.MoveOrder = _build.MoveOrder(kind, read_weights(weights_path(kind)))
    return order


# Every build has the names that _portable.pyi lists.
if TYPE_CHECKING:
    from ._portable import *  # noqa: F403
else:
    __getattr__ = partial(getattr, _build)
