"""Code asks a game what it has, and never which game it is."""

import ast

import pytest

from tests.messages import sources
from tests.paths import ROOT
from whistsolver.games import GAME_NAMES, GAMES

OWN_PLACES = (
    "solver/games/",
    "analysis/policy/swedish_bidding.py",
    "analysis/policy/classic_outcomes.py",
    "analysis/policy/batak_bidding.py",
    "analysis/advice/bids/swedish.py",
    "analysis/advice/bids/batak.py",
)
CLASSES = {game.__name__ for game in GAMES.values()}


def lines_that_name_a_game(source):
    """A name inside a sentence is only help, and one game's name may be compared to another's."""
    for node in ast.walk(ast.parse(source)):
        is_name = isinstance(node, ast.Constant) and node.value in GAME_NAMES
        is_import = isinstance(node, ast.alias) and node.name in CLASSES
        if is_name or is_import or (isinstance(node, ast.Attribute) and node.attr in CLASSES):
            yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        "game.name == 'batak'",
        "{'swedish': bid}[game.name]",
        "game_named('bridge')",
        "from whistsolver.games.swedish import SwedishWhist as Ours",
        "isinstance(game, rules.Batak)",
    ],
)
def test_each_way_to_name_a_game_is_seen(source):
    assert list(lines_that_name_a_game(source)) == [1]


def test_no_game_is_named_outside_its_own_places():
    assert not [
        f"{place}:{line}"
        for path in sources(".py")
        if not (place := path.relative_to(ROOT).as_posix()).startswith(OWN_PLACES)
        for line in lines_that_name_a_game(path.read_text(encoding="utf-8"))
    ]
