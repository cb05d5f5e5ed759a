"""The compiled engine. It trusts its caller to pass legal positions.

Cards are numbered as by `Card.index`, and hands are `Hand.bits`.
"""

from collections.abc import Callable, Sequence

def supports_avx2() -> bool: ...

class MoveOrder:
    """The move order for one set of rules, which also tells a search those rules."""

    def __init__(self, nollspel: bool, trumps: bool, weights: bytes) -> None: ...

class ProofTable:
    """A transposition table of at most `size` bytes. Searchers may share it across threads."""

    def __init__(self, size: int) -> None: ...
    def set_limit(self, limit: int) -> None:
        """Use less than the whole size from now on. Safe during a search."""
    def clear(self) -> None:
        """Forget every proof. No search may be running."""
    @property
    def bytes_used(self) -> int: ...

class Searcher:
    """One thread's search of one deal. It learns which cards work, so keep it for that deal."""

    def __init__(self, table: ProofTable, order: MoveOrder, trump: int | None) -> None: ...
    def start(self, hands: Sequence[int], leader: int, check: Callable[[], object]) -> None:
        """Turn to a trick: `hands` as they were before its lead, the leader's first.

        `check` is called every few milliseconds; what it raises ends the search.
        """
    @property
    def nodes(self) -> int: ...
    def cancel(self) -> None:
        """End the work on this trick, from any thread."""
    def share(self) -> None:
        """Say, from any thread, that another searcher has the same question."""
    def reaches(self, on_table: Sequence[int], need: int) -> bool | None:
        """Can the leader's side gain `need` tricks after these cards? None if cancelled.

        A side gains the tricks that it wins in spel, and those that it loses in nollspel.
        """
    def bound(self, need: int) -> tuple[bool, list[int]] | None:
        """What the trick bounds alone say, and how many top cards of each suit they name."""
