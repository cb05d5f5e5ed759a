"""Classic whist has no bidding, so its policy is only how its hands tend to end."""

from __future__ import annotations

from whistsolver.games.classic import ClassicWhist

from .game_policy import GamePolicy
from .swedish_bidding import model

POLICY = GamePolicy(ClassicWhist, outcomes=lambda _: model()["outcomes"]["classic"])
