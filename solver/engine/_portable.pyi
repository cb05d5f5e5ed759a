"""The compiled engine. It trusts its caller to pass legal positions.

Cards are numbered as by `Card.index`, and hands are `Hand.bits`.
"""

from collections.abc import Callable, Container, Sequence

import numpy as np
from numpy.typing import NDArray

from whistsolver.search.engine_rules import EngineRules

from .policy_file import PolicyHeader

def supports_avx2() -> bool: ...

class MoveOrder:
    """The move order for one set of rules, which also tells a search those rules."""

    def __init__(self, kind: int, weights: bytes) -> None: ...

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
    def start(
        self, hands: Sequence[int], leader: int, duties: int, check: Callable[[], object]
    ) -> None:
        """Turn to a trick: `hands` as they were before its lead, the leader's first.

        `check` is called every few milliseconds; what it raises ends the search.
        """
    @property
    def nodes(self) -> int: ...
    @property
    def first_guess(self) -> int:
        """A rough count of the gains of the side that leads to this trick."""
    def cancel(self) -> None:
        """End the work on this trick, from any thread."""
    def share(self) -> None:
        """Say, from any thread, that another searcher has the same question."""
    def reaches(
        self, on_table: Sequence[int], need: int, likely: bool, most_nodes: int = 0
    ) -> bool | None:
        """Can the leader's side gain `need` tricks after these cards?

        A side gains the tricks that it wins in spel, and those that it loses in nollspel. The
        `likely` answer affects only speed. None if cancelled, or past any `most_nodes`.
        """
    def bound(self, need: int) -> tuple[bool, int] | None:
        """What the trick bounds alone say, and the cards that it names or has a cut below."""
    def proof(
        self, on_table: Sequence[int], need: int, holds: bool | None = None, puts_off: bool = True
    ) -> tuple[bool, int] | None:
        """The same for the search. With `holds`, the relaxed game alone tries for that answer."""

class DealSearcher(Searcher):
    """Solves many deals in one call. It empties its table for each, so it cannot share it."""

    def solve(
        self,
        engine_rules: EngineRules,
        leaders: NDArray[np.int8],
        deals: NDArray[np.uint64],
        leads: int,
        seconds: NDArray[np.float64],
        check: Callable[[], object],
        tricks: NDArray[np.int8],
    ) -> None:
        """Write the first side's tricks in `tricks[deal, leader, 0]`.

        Those after each legal one of the `leads` follow, at 1 plus its place in the deck. Each
        deal's time comes off its `seconds`. Where none is left, what was written means nothing.
        """

class TiltedDealer:
    """Deals the layouts of a numbering in proportion to the product of `odds[hand, card]`."""

    def __init__(self, numbering: Numbering, odds: NDArray[np.float64]) -> None: ...
    def fill(
        self, luck: NDArray[np.uint64], hands: NDArray[np.uint64], products: NDArray[np.float64]
    ) -> None:
        """Write three hands for each random number, and their product."""

class Numbering:
    """Numbers the ways to give three hands `room` more cards each.

    A group is a set of cards, and for each hand whether it may hold them. Before the group
    `halfway`, the room left in each hand must be in its `room_at_halfway`.
    """

    def __init__(
        self,
        room: Sequence[int],
        groups: Sequence[tuple[int, Sequence[bool]]],
        halfway: int,
        room_at_halfway: Sequence[Container[int]],
    ) -> None: ...
    @property
    def count(self) -> int: ...
    def fill(self, numbers: NDArray[np.uint64], hands: NDArray[np.uint64]) -> None:
        """Write the three hands of each number."""

def start_from_ending(
    play: PublicPlay, in_play: int, leader: int, won: tuple[int, int], played: Sequence[int]
) -> None:
    """Make `play` start where only `in_play` is left, and its two sides have `won` these tricks.

    It is for games with partners, and `leader` is in the engine's numbering. The methods of
    `play` then take deals of those cards alone.
    """

class Dealer:
    """Deals uniformly among the deals in which each seat has its `known` cards and its limits.

    `lengths[seat][suit]` and `strengths[seat]`, for high-card points and then aces, are ranges
    as (least, most). They count the known cards too. `shapes[seat]` lists the only suit lengths
    that the seat may have, each four numbers from spades that add up to 13.
    """

    def __init__(
        self,
        known: Sequence[int],
        lengths: Sequence[Sequence[tuple[int, int]]],
        strengths: Sequence[Sequence[tuple[int, int]]],
        shapes: Sequence[Sequence[tuple[int, ...]]] | None = None,
    ) -> None: ...
    @property
    def shaped(self) -> float:
        """How many deals have the suit lengths."""
    def fill(self, seed: int, first: int, most_tries: int, deals: NDArray[np.uint64]) -> int:
        """Write the deals from number `first` on. Each depends only on its number and the seed.

        Return the tries that it took, or 0 if one deal took more than `most_tries`.
        """
    def hits(self, tries: int) -> int:
        """How many of that many deals with the suit lengths have the strengths too."""

class Carding:
    """The habits, in a hand that is not over. Threads may share it.

    `in_play` has the cards of all four hands before any was `played`. `signals` is 0 for none, 1
    where a high card asks and 2 where a low one does. A `hand` is that of the player to move.
    """

    def __init__(
        self, engine_rules: EngineRules, in_play: int, signals: int, played: Sequence[int]
    ) -> None: ...
    def choices(self, hand: int) -> list[tuple[int, int, int, float, bool]]:
        """For each run of touching legal cards, a `HabitualCard` with the run first."""
    @property
    def signal_cards(self) -> int:
        """The cards that were played where they could be signals."""
    def club_card(self, hand: int) -> int:
        """The card of a club player. Not for a solo game."""

class Policy:
    """The networks that play with hidden cards and the styles' rows, for one set of rules."""

    def __init__(self, header: PolicyHeader, weights: bytes, styles: bytes) -> None: ...
    @property
    def header(self) -> PolicyHeader: ...

class PublicPlay(Carding):
    """What is public in a hand of 13 tricks, and a policy to play it.

    Each seat's call is 0 for none, 1 for a pass and 2 for the winning bid. `bid` is the tricks
    that a solo declarer needs. `shown` has the cards that each seat has shown, from North.
    `deals` are as they were dealt, four hands a row from North, and must fit the cards played.
    """

    def __init__(
        self,
        policy: Policy,
        engine_rules: EngineRules,
        calls: Sequence[int],
        bid: int,
        shown: Sequence[int],
        signals: int,
        played: Sequence[int],
    ) -> None: ...
    def scores(self, hand: int) -> list[tuple[int, float]]:
        """Each run of touching legal cards, and its score in points by the large network."""
    def quick_card(self, hand: int) -> int:
        """The card that a playout has the player choose, by the small network."""
    def play_out(
        self, deals: NDArray[np.uint64], cards: NDArray[np.int8], ends: NDArray[np.int16]
    ) -> None:
        """Write the outcome (play_state.pxi) after each card. A card of -1 leaves it open."""

class Others:
    """The players of `seats`, whose cards are read. Threads may share it.

    By seat from North, `shares` has how common each part's styles are in each kind of player, and
    `earlier` how well each kind fits earlier hands. `kinds` and `alike` are a `PlayerModel`'s.
    The chance of the play is raised to `power`.
    """

    def __init__(
        self,
        play: PublicPlay,
        seats: Container[int],
        shares: NDArray[np.float32],
        earlier: NDArray[np.float64],
        kinds: Sequence[float],
        alike: float,
        power: float,
    ) -> None: ...
    def weigh(
        self,
        deals: NDArray[np.uint64],
        chances: NDArray[np.float64],
        by_seat: NDArray[np.float64] | None = None,
    ) -> None:
        """Write the chance of their play so far in each deal, and a row of it for each seat."""
    def exchange(
        self,
        holdings: Sequence[tuple[int, int, int]],
        odds: NDArray[np.float64],
        steps: int,
        chains: NDArray[np.uint64],
        luck: NDArray[np.uint64],
        found: NDArray[np.uint64],
    ) -> None:
        """Move each chain and its luck on, and after every `steps` write a row of `found`.

        A holding is the cards that a seat is known to have and to lack, and those of which it
        has one at least. `odds[seat, card]` multiply the chance of the play.
        """
    def play_out(
        self,
        deals: NDArray[np.uint64],
        luck: NDArray[np.uint64],
        cards: NDArray[np.int8],
        plans: Sequence[OwnPlan],
        ends: NDArray[np.int16],
    ) -> None:
        """Write the outcome after each card, when they play on in styles that fit.

        The asker follows that card's plan, if there are any, and else the large network.
        """
    def styles_shown(self, seat: int, dealt: int, fits: NDArray[np.float32]) -> None:
        """Write, by part and style, the chance of the seat's cards from this hand."""
    def traits_shown(self, seat: int, hands: NDArray[np.uint64], counts: NDArray[np.uint8]) -> None:
        """By hand and trait, count the seat's cards in keeping and out of keeping."""

class OwnPlan:
    """Where the asker does better than the large network after `card`, in these deals.

    A deal with so many tricks for the first side is worth `worths[first_result + tricks]`.
    """

    def __init__(
        self,
        others: Others,
        deals: NDArray[np.uint64],
        luck: NDArray[np.uint64],
        first_results: NDArray[np.int16],
        worths: NDArray[np.float64],
        card: int,
    ) -> None: ...

class EndingSearcher:
    """For one thread, in a game with partners. What `check` raises ends the search."""

    def __init__(self, others: Others, check: Callable[[], object]) -> None: ...
    def weigh(
        self,
        deals: NDArray[np.uint64],
        holdings: NDArray[np.intc],
        chances: NDArray[np.float64],
        first_results: NDArray[np.int16],
        results: NDArray[np.float64],
        aim: int,
        card: int,
        worths: NDArray[np.float64],
    ) -> None:
        """Write each deal's measures after `card`, times its chance and that of the play so far.

        The asker goes on so as to get most of the measure `aim`. `holdings` number each seat's
        different hands from 0, and `results` and `first_results` are those of `Payoffs`.
        """

class PlanSearcher(Searcher):
    """A bridge declarer's plans against defenders who see every card and know the plan."""

    has_thinned: bool
    """Whether any plan was left out that no other outdoes."""

    def prepare(
        self,
        memory: int,
        most_work: int,
        merges: bool,
        most_plans: int,
        thins: bool,
        check: Callable[[], object],
    ) -> None:
        """Call this once, first. Work is counted in steps of a few nanoseconds, with no clock.

        If it `merges`, a plan goes on alike after any of some touching unseen cards. Where there
        are more than `most_plans` it fails, unless it `thins` them out.
        """

    def plans(
        self,
        cards: tuple[int, int, int],
        leader: int,
        on_table: Sequence[int],
        lefts: NDArray[np.uint64],
        needs: NDArray[np.int8],
        musts: NDArray[np.uint8],
        seeing: NDArray[np.uint8],
    ) -> bytes | None:
        """The plans that no other outdoes, each a bit for each goal, in whole 64-bit words.

        `cards` are the declarer's, dummy's and the unseen ones, as the trick started, of at most
        eight tricks. Seats count from the declarer. The last card `on_table` is the declarer's
        choice. A goal is a holding to the declarer's left and the tricks needed, from 1 up. Every
        plan reaches those that are `musts`. `seeing` is told which are reached with all cards
        seen. None if the memory or the work ran out, or the plans grew too many.
        """

class Guesser(Searcher):
    """Plays bridge hands out for an asker who goes by sampled layouts, and others who see all."""

    def prepare(
        self,
        play: PublicPlay,
        asker: int,
        dummy: int,
        contract: int,
        lacks: Sequence[int],
        chances: NDArray[np.float64],
        worths: Sequence[float],
        breadth: Sequence[Sequence[int]],
        samples: Sequence[int],
        check: Callable[[], object],
    ) -> None:
        """Seats are columns of a deal, and `lacks` the cards that each is known not to hold.

        `chances[seat, card]`, all above 0, are where the asker takes each card to be.
        `worths` go by the tricks of the asker's side. `breadth` is as in `LayoutSearcher.solve`.
        `samples` are the layouts that the asker chooses by, for each number of tricks left.
        """

    def play_out(
        self, deal: NDArray[np.uint64], card: int, imagined: NDArray[np.uint64], luck: int
    ) -> int:
        """The first side's tricks in `deal` after `card`. The asker starts from `imagined`."""

    def others_card(self, deal: NDArray[np.uint64]) -> int:
        """The card that the seat to play chooses in `deal`, where that is not the asker."""

_Ahead = tuple[Sequence[int], Sequence[int], Sequence[int], int]

class SuitSearcher:
    """Plans for one suit. analysis/suit/plans.py explains layouts, levels and what is `ahead`."""

    is_exact: bool

    def __init__(
        self, strides: Sequence[int], ways: Sequence[int], must_hurry: Callable[[int], bool]
    ) -> None:
        """`ways` weigh the layouts. `must_hurry` is often told how many more bytes are used."""

    def splits(self, left: Sequence[int]) -> list[list[int]]:
        """For West and East, the layouts in which they show out, and then play each run."""

    def wins(self, ahead: _Ahead, layouts: int) -> bool:
        """Whether one plan wins them all."""

    def wins_known(self, ahead: _Ahead, west_is_void: bool) -> bool:
        """Whether the tricks can be taken once a defender has shown out."""

    def likeliest(
        self, ahead: _Ahead, from_south: bool, lead: int, layouts: int, to_beat: int
    ) -> tuple[int, int]:
        """The most of `layouts` that a plan wins, and their weight. None unless above `to_beat`."""

class LayoutSearcher(Searcher):
    """Searches many deals in one call. It empties its table for each, so it cannot share it."""

    def solve(
        self,
        play: PublicPlay,
        deals: NDArray[np.uint64],
        cards: NDArray[np.int8],
        breadth: Sequence[Sequence[int]],
        most_nodes: int,
        check: Callable[[], object],
        tricks: NDArray[np.int16],
    ) -> int:
        """Write the first side's tricks after each card. Return how many deals were finished.

        `breadth[tricks left][place]` limits the moves that a player tries, which makes the result
        an estimate. Zero sets no limit, there and in `most_nodes`.
        """
