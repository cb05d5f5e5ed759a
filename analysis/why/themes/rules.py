"""Which rules are tried, and in what order."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress

from whistsolver import Mode
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding
from whistsolver.analysis.why.what_if import OutOfWork

from . import (
    discards,
    endplays,
    entries,
    finesses,
    getting_off_lead,
    honours,
    nollspel,
    trumps,
    winners,
)

Rule = Callable[[Contrast], Finding | None]

# The rule that asks most of a position comes first.
CLASSIC: dict[Mode, tuple[Rule, ...]] = {
    Mode.SPEL: (
        endplays.squeeze,
        endplays.throw_in,
        finesses.finesse,
        finesses.repeat_finesse,
        finesses.lead_up,
        winners.drop,
        entries.unblock,
        entries.overtake,
        entries.hold_up,
        entries.duck,
        trumps.draw_trumps,
        trumps.ruff,
        endplays.guard,
        winners.cross,
        winners.cash,
        winners.win_and_cash,
        endplays.escape,
        finesses.wait_to_finesse,
        entries.long_suit,
    ),
    Mode.NOLLSPEL: (
        getting_off_lead.remove_exit,
        nollspel.swallow,
        getting_off_lead.safe_trick,
        getting_off_lead.exit_now,
        getting_off_lead.exit_card,
        getting_off_lead.rescue,
        nollspel.high_now,
        nollspel.shed,
    ),
}
# These would only repeat a classic theme in plainer words, so they lose a tie with it.
PLAIN: dict[Mode, tuple[Rule, ...]] = {
    Mode.SPEL: (
        entries.keep_entry,
        entries.keep_link,
        honours.lead_away,
        honours.lead_from_guard,
        honours.play_high,
        honours.keep_winner,
        honours.drive_out,
        honours.leave_suit,
        honours.keep_stopper,
        honours.no_waste,
        honours.play_low,
        endplays.strip_and_throw_in,
        endplays.keep_exit,
        winners.right_suit,
        winners.wrong_hand,
    ),
    Mode.NOLLSPEL: (
        discards.own_discard,
        nollspel.low_card,
        discards.no_discard,
        discards.partner_sheds,
        nollspel.stay_under,
        getting_off_lead.only_exit,
        getting_off_lead.strip,
        nollspel.lead_through,
        nollspel.right_leader,
        discards.partners_discard,
        nollspel.lead_low,
        getting_off_lead.win_first,
        getting_off_lead.win_to_exit,
        endplays.keep_exit,
        getting_off_lead.partners_exit,
        getting_off_lead.strand,
        getting_off_lead.in_for_good,
    ),
}


def passed(pair: Contrast, rules: Iterable[Rule]) -> list[Finding]:
    """A rule whose test cannot be finished has not passed."""
    findings: list[Finding] = []
    for rule in rules:
        with suppress(OutOfWork):
            if finding := rule(pair):
                findings.append(finding)
    return findings
