"""The best play of one suit, for each number of tricks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from whistsolver.language import Message, counted, phrase
from whistsolver.language.message import Joined
from whistsolver.search.deadline import Deadline
from whistsolver.search.limits import DEFAULT_MEMORY_MB, memory_bytes

from .combination import FULL_HAND, Combination
from .finding import LineFinder
from .plans import Ahead, SuitPlans, has_winners
from .stages import SuitStage
from .wording import UNSAID, line_text, winners_text

DEFAULT_SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class SuitPlay:
    """`chances` has the best chance of at least so many tricks, and `lines` the way to get each.

    A number of tricks that cannot be taken has no line. Unless `exact`, the search was cut short:
    each line has at least its chance, but there may be a better one.
    """

    combination: Combination
    chances: Mapping[int, float]
    lines: Mapping[int, Joined]
    exact: bool

    @property
    def notes(self) -> list[Message]:
        """What the figures suppose, and what the lines leave unsaid."""
        notes = []
        if not self.exact:
            notes.append(
                phrase(
                    "These are estimates, since the time or the memory ran out. "
                    "Each line has at least its chance, but there may be a better one."
                )
            )
        if small := self.combination.small_cards:
            notes.append(
                counted(
                    "The x is taken as {cards}.",
                    "The x's are taken as {cards}.",
                    len(small),
                    cards=small,
                )
            )
        west, east = self.combination.vacant
        supposed = phrase(
            "Either hand may lead to every trick. The defenders see every card, and never lead "
            "the suit. Vacant places: West {west}, East {east}.",
            west=west,
            east=east,
        )
        return [*notes, UNSAID, supposed] if self.lines else [*notes, supposed]


def play_suit(
    north: str,
    south: str,
    *,
    vacant: tuple[int, int] = (FULL_HAND, FULL_HAND),
    seconds: float | None = DEFAULT_SECONDS,
    memory_mb: int = DEFAULT_MEMORY_MB,
    lang: str | None = None,
    on_check: Callable[[], object] | None = None,
) -> SuitPlay:
    """The best play of holdings such as "AJ9" and "xxx", against defenders who see every card.

    `vacant` is West's and East's vacant places. Once `seconds` or `memory_mb` run out, the rest is
    found in haste. `on_check` is called often, and what it raises ends the work.
    """
    combination = Combination.parse(north, south, vacant, lang)
    deadline, room = Deadline(seconds), memory_bytes(memory_mb)

    def must_hurry(used: int) -> bool:
        if on_check:
            on_check()
        return used > room or deadline.has_passed

    plans = SuitPlans(combination, must_hurry)
    hands = combination.north[::-1], combination.south[::-1]
    chances, lines = dict.fromkeys(range(1, combination.most_tricks + 1), 0.0), {}
    for tricks in chances:
        ahead = Ahead(plans.levels(hands[0]), plans.levels(hands[1]), plans.start, tricks)
        if has_winners(ahead):
            chances[tricks], lines[tricks] = 1.0, winners_text(combination, tricks)
            continue
        chances[tricks], best = plans.likeliest(ahead)
        if not best:
            break
        starts = [SuitStage(*hands, plans.start, tricks, owed) for owed in best]
        lines[tricks] = line_text(combination, LineFinder(plans).shortest(starts))
    return SuitPlay(combination, chances, lines, plans.searcher.is_exact)
