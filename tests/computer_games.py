"""Games against the computer that take no time and always go the same way."""

from functools import reduce
from itertools import count

import pytest

from whistsolver import Seat
from whistsolver.analysis.play.computer_game import HUMAN, ComputerGame, Level, Phase
from whistsolver.analysis.play.moves import STRENGTHS, Strength, advance, human_move
from whistsolver.games import game_named


@pytest.fixture(autouse=True)
def quick_computer(monkeypatch):
    monkeypatch.setitem(STRENGTHS, "partner", Strength("rule-of-thumb"))
    monkeypatch.setitem(STRENGTHS, "hard", Strength("ours", samples=1))
    monkeypatch.setitem(STRENGTHS, "hint", Strength("ours", samples=2))


def start(game="swedish", rules="", seed=1, level="easy"):
    return ComputerGame.start(game_named(game, rules), Level(level), seed)


def moments(computer_game):
    """Every state to the end of the game, with South making the first legal move."""
    yield computer_game
    while computer_game.phase is not Phase.OVER:
        if computer_game.to_act is HUMAN:
            computer_game = human_move(
                computer_game, next(iter(computer_game.legal_calls or computer_game.legal_cards))
            )
        else:
            computer_game = advance(computer_game)
        yield computer_game


def first(computer_game, wanted):
    return next(filter(wanted, moments(computer_game)))


def auction(*calls, dealer=Seat.WEST, rules=""):
    """Batak after these calls. With West as dealer, South calls first."""
    games = (start("batak", rules, seed) for seed in count())
    computer_game = next(game for game in games if game.round.dealer is dealer)
    return reduce(ComputerGame.call, calls, computer_game)


def south_to_lead():
    """A rubber in which South leads to the first trick."""
    return next(game for seed in count() if (game := start("classic", seed=seed)).legal_cards)
