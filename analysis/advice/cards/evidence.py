"""What a hint was chosen from, which is also all that its reasons may draw on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.tally import Tally
from whistsolver.analysis.policy.model import PlayerModel
from whistsolver.search.habits import HabitualCard


class Evidence(NamedTuple):
    """`tally` is about layouts of `belief`, and has a column for each of `moves`."""

    model: PlayerModel
    belief: Belief
    tally: Tally
    moves: Sequence[HabitualCard]
