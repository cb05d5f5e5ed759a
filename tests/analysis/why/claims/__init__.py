"""Checks the facts that an explanation states, with nothing from the code that made it.

A sentence is known by its theme and the names of its facts, so one that is not known here fails.
"""

from . import nollspel, scoring, spel
from .facts import Facts, check_finding, check_why, exact_values, solved_values

__all__ = [
    "Facts",
    "check_finding",
    "check_why",
    "exact_values",
    "nollspel",
    "scoring",
    "solved_values",
    "spel",
]
