"""Which rules are tried, and in what order."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding

from . import endplays, entries, finesses, honours, long_suits, trumps, winners

Rule = Callable[[Contrast], Finding | None]


class About(Enum):
    """What the better card does, or what the worse one spoils, or only what comes of it."""

    GAIN = auto()
    HARM = auto()
    OUTCOME = auto()


GAIN, HARM, OUTCOME = About

# The rule that asks most of a position comes first.
CLASSIC: tuple[tuple[Rule, About], ...] = (
    (endplays.squeeze, GAIN),
    (endplays.throw_in, GAIN),
    (finesses.finesse, GAIN),
    (finesses.third_hand, GAIN),
    (finesses.repeat_finesse, GAIN),
    (finesses.lead_up, GAIN),
    (winners.drop, GAIN),
    (long_suits.unblock, GAIN),
    (long_suits.short_hand_first, GAIN),
    (long_suits.clear_the_way, GAIN),
    (long_suits.to_the_short_hand, GAIN),
    (long_suits.shed_blocker, GAIN),
    (long_suits.overtake, GAIN),
    (long_suits.keep_lead, GAIN),
    (entries.make_entry, GAIN),
    (long_suits.hold_up, GAIN),
    (long_suits.duck, GAIN),
    (trumps.draw_trumps, GAIN),
    (trumps.ruff, GAIN),
    (endplays.bare_honour, HARM),
    (endplays.guard, HARM),
    (winners.cross, GAIN),
    (winners.cash, GAIN),
    (winners.cash_before_crossing, GAIN),
    (winners.win_and_cash, GAIN),
    (winners.cash_all, GAIN),
    (endplays.escape, HARM),
    (finesses.wait_to_finesse, HARM),
    (long_suits.long_suit, GAIN),
    (endplays.plain_throw_in, GAIN),
)
# These say less, so another rival is tried before they are.
PLAIN: tuple[tuple[Rule, About], ...] = (
    (winners.take_the_rest, HARM),
    (entries.keep_entry, HARM),
    (entries.keep_link, HARM),
    (honours.lead_away, HARM),
    (honours.bare_partner, HARM),
    (honours.play_high, HARM),
    (honours.no_waste, HARM),
    (honours.win_now, GAIN),
    (honours.bare_stopper, HARM),
    (honours.keep_winner, HARM),
    (honours.keep_length, HARM),
    (honours.drive_out, GAIN),
    (honours.leave_suit, HARM),
    (honours.keep_stopper, HARM),
    (honours.play_low, HARM),
    (entries.right_hand, GAIN),
    (entries.win_later, HARM),
    (endplays.left_to_open, GAIN),
    (endplays.stepping_stone, GAIN),
    (winners.keep_out, HARM),
    (winners.wrong_hand, HARM),
    (winners.right_suit, OUTCOME),
)
