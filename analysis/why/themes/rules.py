"""Which rules are tried, and in what order."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from whistsolver import Mode
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding
from whistsolver.analysis.why.what_if import OutOfWork

from . import endplays, entries, honours, nollspel, trumps

Rule = Callable[[Contrast], Finding | None]

MOST_THEMES = 2
# The rule that asks most of a position comes first.
CLASSIC: dict[Mode, tuple[Rule, ...]] = {
    Mode.SPEL: (
        endplays.squeeze,
        endplays.throw_in,
        honours.finesse,
        honours.lead_up,
        entries.unblock,
        entries.overtake,
        entries.hold_up,
        entries.duck,
        trumps.draw_trumps,
        trumps.ruff,
        endplays.guard,
        entries.cash,
        entries.long_suit,
    ),
    Mode.NOLLSPEL: (
        nollspel.remove_exit,
        nollspel.safe_trick,
        nollspel.exit_card,
        nollspel.shed,
        nollspel.right_leader,
    ),
}
# These would only repeat a classic theme in plainer words, so they wait until none has passed.
PLAIN: dict[Mode, tuple[Rule, ...]] = {
    Mode.SPEL: (
        entries.keep_entry,
        honours.lead_away,
        honours.play_high,
        honours.keep_winner,
        honours.drive_out,
        honours.leave_suit,
    ),
    Mode.NOLLSPEL: (nollspel.low_card, nollspel.no_discard, nollspel.stay_under, nollspel.lead_low),
}


def passed(pair: Contrast, rules: tuple[Rule, ...]) -> list[Finding]:
    """A rule whose test cannot be finished has not passed."""
    findings: list[Finding] = []
    for rule in rules:
        with suppress(OutOfWork):
            if len(findings) < MOST_THEMES and (finding := rule(pair)):
                findings.append(finding)
    return findings
