"""The model of a player: from what a seat sees to the chance of each card."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver import engine
from whistsolver.engine.policy_file import read_policy
from whistsolver.errors import WhistError
from whistsolver.language import phrase

WEIGHTS = Path(engine.__file__).with_name("policy") / "weights"
PARTS, STYLES = 4, 32


class Kinds(NamedTuple):
    """A number for each kind of player. benchmarks/training/people.pxi says how each plays."""

    computer: float = 0
    club: float = 0
    skilled: float = 0
    taught: float = 0
    self_taught: float = 0
    one_rule: float = 0
    careless: float = 0
    aimless: float = 0


# A judgement of who sits at real tables. The play soon outweighs it.
_AT_ANY_TABLE = Kinds(0.16, 0.1, 0.17, 0.25, 0.2, 0.07, 0.04, 0.01)
# Bridge players have been taught.
_AT_BRIDGE = Kinds(computer=0.35, club=0.3, skilled=0.25, taught=0.1)


class Weights(NamedTuple):
    """For one set of rules. `shares` has, by part, style and kind, how common the style is."""

    policy: engine.Policy
    shares: NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class PlayerModel:
    """How people play. Hints, computer players, matches and simulations all take one.

    `folder` has the networks and the styles, as benchmarks/training writes them. `kinds` says how
    common each kind of player is, `kinds_at_bridge` the same among bridge players, and `alike` at
    what share of tables all are of one kind.
    """

    folder: Path = WEIGHTS
    kinds: Kinds = _AT_ANY_TABLE
    alike: float = 0.5
    kinds_at_bridge: Kinds = _AT_BRIDGE

    def __post_init__(self) -> None:
        object.__setattr__(self, "folder", Path(self.folder))
        shares = np.array([self.kinds, self.kinds_at_bridge], float)
        if not (np.isfinite(shares).all() and shares.min() >= 0 and shares.sum(axis=1).all()):
            raise WhistError(phrase("Give each kind of player a share from 0 up, and not all 0."))
        if not 0 <= self.alike <= 1:
            raise WhistError(phrase("A share is from 0 to 1, not {given}.", given=self.alike))

    def weights(self, kind: engine.Kind) -> Weights:
        try:
            return _load(self.folder / engine.weights_path(kind).name)
        except FileNotFoundError as error:
            raise WhistError(phrase("The model lacks {path}.", path=error.filename)) from None


@lru_cache(maxsize=16)
def _load(path: Path) -> Weights:
    header, networks = read_policy(path)
    if header.kind == engine.Kind.SOLO:
        alike = np.full((PARTS, STYLES, len(Kinds._fields)), 1 / STYLES, np.float32)
        return Weights(engine.Policy(header, networks, b""), alike)
    with np.load(styles_path(path)) as styles:
        rows, shares = styles["rows"].astype(np.int16), styles["shares"].astype(np.float32)
    return Weights(engine.Policy(header, networks, rows.tobytes()), shares)


def styles_path(networks: Path) -> Path:
    return networks.with_name(f"{networks.stem}-styles.npz")


OUR_MODEL = PlayerModel()
