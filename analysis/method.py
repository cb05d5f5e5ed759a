"""The ingredients of a hint. benchmarks/ingredients.py measures each by leaving it out."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Method:
    reads_bids: bool = True
    reads_play: bool = True
    plays_out: bool = True
    searches: bool = True
    estimates: bool = True  # where an exact search is too slow
    asks_policy: bool = True  # about cards that the layouts cannot tell apart


OURS = Method()
PLAIN = Method(
    reads_bids=False, reads_play=False, plays_out=False, estimates=False, asks_policy=False
)
