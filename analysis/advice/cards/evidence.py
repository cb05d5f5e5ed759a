"""What a hint was chosen from, which is also all that its reasons may draw on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.payoffs import Payoffs
from whistsolver.analysis.advice.tally import Trial
from whistsolver.cards import Hand
from whistsolver.search.natural_card import NaturalCard


class Evidence(NamedTuple):
    """Each of `trials` is about the first layouts of `belief`, and has a column for each run."""

    belief: Belief
    payoffs: Payoffs
    trials: Sequence[Trial]
    runs: Sequence[Hand]
    naturals: Sequence[NaturalCard]
