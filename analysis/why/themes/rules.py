"""Which rules are tried, and in what order."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from whistsolver import Mode
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding

from . import (
    discards,
    endplays,
    entries,
    finesses,
    getting_off_lead,
    high_cards,
    honours,
    long_suits,
    low_cards,
    nollspel,
    only_cards,
    trumps,
    winners,
)

Rule = Callable[[Contrast], Finding | None]


class About(Enum):
    """What the better card does, or what the worse one spoils, or only what comes of it."""

    GAIN = auto()
    HARM = auto()
    OUTCOME = auto()


GAIN, HARM, OUTCOME = About

# The rule that asks most of a position comes first.
CLASSIC: dict[Mode, tuple[tuple[Rule, About], ...]] = {
    Mode.SPEL: (
        (endplays.squeeze, GAIN),
        (endplays.throw_in, GAIN),
        (finesses.finesse, GAIN),
        (finesses.repeat_finesse, GAIN),
        (finesses.lead_up, GAIN),
        (winners.drop, GAIN),
        (long_suits.unblock, GAIN),
        (long_suits.short_hand_first, GAIN),
        (long_suits.clear_the_way, GAIN),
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
        (winners.win_and_cash, GAIN),
        (winners.cash_all, GAIN),
        (endplays.escape, HARM),
        (finesses.wait_to_finesse, HARM),
        (long_suits.long_suit, GAIN),
        (endplays.plain_throw_in, GAIN),
    ),
    Mode.NOLLSPEL: (
        (getting_off_lead.remove_exit, HARM),
        (getting_off_lead.strip, GAIN),
        (nollspel.crash, GAIN),
        (low_cards.keep_low, HARM),
        (only_cards.needed_low, HARM),
        (getting_off_lead.safe_trick, GAIN),
        (getting_off_lead.hand_with_exit, GAIN),
        (getting_off_lead.exit_now, GAIN),
        (high_cards.rescue, HARM),
        (nollspel.shed, GAIN),
        (nollspel.shorten, GAIN),
        (only_cards.low_in_reserve, HARM),
        (only_cards.only_lead_of_ours, GAIN),
        (nollspel.stay_under, HARM),
        (low_cards.keep_other_suit, HARM),
        (discards.no_discard, HARM),
        (nollspel.spare_partner, HARM),
        (discards.partner_sheds, GAIN),
    ),
}
# These say less, so another rival is tried before they are.
PLAIN: dict[Mode, tuple[tuple[Rule, About], ...]] = {
    Mode.SPEL: (
        (winners.take_the_rest, HARM),
        (entries.keep_entry, HARM),
        (entries.keep_link, HARM),
        (honours.lead_away, HARM),
        (honours.lead_from_guard, HARM),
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
        (endplays.forced_discard, HARM),
        (winners.keep_out, HARM),
        (winners.lose_race, HARM),
        (winners.wrong_hand, HARM),
        (winners.only_suit, GAIN),
        (honours.keep_small, OUTCOME),
        (winners.right_suit, OUTCOME),
    ),
    Mode.NOLLSPEL: (
        (low_cards.partners_low, HARM),
        (low_cards.draw_low, GAIN),
        (high_cards.keep_high, HARM),
        (high_cards.keep_answer, HARM),
        (high_cards.keep_way_out, HARM),
        (nollspel.void, GAIN),
        (getting_off_lead.only_exit, GAIN),
        (nollspel.lead_low, GAIN),
        (getting_off_lead.win_first, GAIN),
        (getting_off_lead.win_to_exit, GAIN),
        (only_cards.only_lead, GAIN),
        (low_cards.lower_card, OUTCOME),
    ),
}
# These solve the turn that they name, so where nothing else passes, one line is enough.
SELF_PROVING: set[Rule] = {only_cards.needed_low, only_cards.low_in_reserve, only_cards.only_lead}
