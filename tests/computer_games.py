"""Games against the computer that take no time and always go the same way."""

from functools import reduce
from itertools import count

import pytest

from whistsolver import Seat
from whistsolver.analysis.play.computer_game import HUMAN, Level, Phase, Sitting
from whistsolver.analysis.play.moves import STRENGTHS, Strength, advance, human_move
from whistsolver.games import game_named


@pytest.fixture(autouse=True)
def quick_computer(monkeypatch):
    monkeypatch.setitem(STRENGTHS, "partner", Strength("rule-of-thumb"))
    monkeypatch.setitem(STRENGTHS, "hard", Strength("ours", samples=1))
    monkeypatch.setitem(STRENGTHS, "hint", Strength("ours", samples=2))


def start(game="swedish", rules="", seed=1, level="easy"):
    return Sitting.start(game_named(game, rules), Level(level), seed)


def moments(sitting):
    """Every state to the end of the game, with South making the first legal move."""
    yield sitting
    while sitting.phase is not Phase.OVER:
        if sitting.to_act is HUMAN:
            sitting = human_move(sitting, next(iter(sitting.legal_calls or sitting.legal_cards)))
        else:
            sitting = advance(sitting)
        yield sitting


def first(sitting, wanted):
    return next(filter(wanted, moments(sitting)))


def auction(*calls, dealer=Seat.WEST, rules=""):
    """Batak after these calls. With West as dealer, South calls first."""
    games = (start("batak", rules, seed) for seed in count())
    sitting = next(game for game in games if game.round.dealer is dealer)
    return reduce(Sitting.call, calls, sitting)
