"""What speaks for a pass: the risk in spel, and what the hand does against another's."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from whistsolver.analysis.advice.belief import STANDARD_ERRORS, mean_and_error
from whistsolver.analysis.advice.figures import Rounded, likely
from whistsolver.analysis.advice.payoffs import GAME, POINTS, TRICKS, WIN
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.deals.arrays import Floats
from whistsolver.language import phrase

# A spel that fails less often than this is no reason to pass.
_RISKY = 1 / 3
_WORTH_A_WORD = 0.1


def risk_reason(spel: Floats, passing: Floats, weights: Floats, aim: int) -> Reason | None:
    """`spel` and `passing` have the measures of each layout after that call."""
    tricks, _ = mean_and_error(spel[:, TRICKS], weights)
    made, error = mean_and_error(spel[:, WIN], weights)
    if 1 - made - STANDARD_ERRORS * error < _RISKY:
        return None
    facts: dict[str, object] = {"cards": (), "tricks": tricks, "chance": 1 - made}
    text = phrase(
        "Spel is risky: your side would take about {tricks} tricks, and go down {chance} of the "
        "time.",
        tricks=Rounded(tricks),
        chance=likely(1 - made),
    )
    gap, error = mean_and_error((passing - spel)[:, GAME], weights)
    if aim == GAME and gap > STANDARD_ERRORS * error:
        game, after_pass = (mean_and_error(each[:, GAME], weights)[0] for each in (spel, passing))
        facts |= {"game": game, "game_otherwise": after_pass}
        text = phrase(
            "{risk} Your chance of game is {game} if you bid, and {otherwise} if you pass.",
            risk=text,
            game=likely(game),
            otherwise=likely(after_pass),
        )
    return Reason("risk", text, facts)


def waiting_reason(
    spel: Floats, against: Floats, chances: Floats, weights: Floats, aim: int
) -> Reason | None:
    """In each layout an opponent bids with that chance. `against` is the measures times it."""
    chance = float(weights @ chances)
    if chance < _WORTH_A_WORD:
        return None
    gains = against[:, aim] / np.maximum(chances, 1e-12) - spel[:, aim]
    gain, error = mean_and_error(gains, weights * chances / chance)
    if gain <= STANDARD_ERRORS * error:
        return None
    size = phrase("{figure} points", figure=Rounded(gain))
    if aim != POINTS:
        size = phrase("{gap} percentage points in the chance of game", gap=Rounded(100 * gain))
    text = phrase(
        "If you pass, an opponent bids spel {chance} of the time. You then gain about {gain} by "
        "defending, and not being the bidder.",
        chance=likely(chance),
        gain=size,
    )
    measure = "gain" if aim == POINTS else "game"
    return Reason("defence", text, {"cards": (), "chance": chance, measure: gain})


def against_passing(reason: Reason) -> Reason:
    """Cards that take tricks speak for spel, and must not read as the reason to pass."""
    if not reason.facts["cards"]:
        return reason
    return replace(reason, text=phrase("{reason} That speaks against a pass.", reason=reason.text))
