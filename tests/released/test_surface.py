"""A program written against the release keeps working: the surface may only grow."""

import json
import re
import subprocess

import pytest

from tests.released.declared import signature
from tests.released.facts import breaks, content, released, shape
from tests.released.program import process
from tests.released.record import PARTS

# What was changed on purpose. Each has its step in CHANGELOG.md.
UPGRADE_STEPS = re.compile(
    r"> (--use-columns|use_columns) > default was \S+ and is 'True'$"
    r"|^whist review > argument 1 > takes was 1, and is -1$"
    # An ending has no points, and hindsight alone no longer makes a bid the lesson.
    r"|^review > \.exact\[\]\.lessons\[\]\.(call|points_lost) has lost"
)

BOT = """
from whistsolver import Mode

class Bot:
    def bid(self, view):
        return min(view.hand, key=lambda card: card.rank)

    def play(self, view):
        pick = max if view.contract.mode is Mode.SPEL else min
        return pick(view.legal_cards, key=lambda card: card.rank)
"""


@pytest.mark.parametrize("part", PARTS)
def test_nothing_released_is_gone_or_changed(part, place):
    changes = breaks(released(part), PARTS[part](place))
    broken = [change for change in changes if not UPGRADE_STEPS.search(change)]
    assert not broken, "\n".join(broken)


def test_a_player_with_two_methods_enters_the_arena(tmp_path):
    (tmp_path / "mybot.py").write_text(BOT)
    command = process("arena mybot:Bot random --bidding --deals 2 --threads 1 --json")
    printed = subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, check=True).stdout
    assert json.loads(printed)["results"]["all"]["deals"] == 2


@pytest.mark.parametrize(
    ("later", "is_kept"),
    [
        (lambda a, b=1, *, c=2: 0, True),
        (lambda a=0, b=1, c=2, d=3, *, e=4: 0, True),
        (lambda a, b=1: 0, False),
        (lambda z, b=1, *, c=2: 0, False),
        (lambda a, b=9, *, c=2: 0, False),
        (lambda a, b, *, c=2: 0, False),
        (lambda a, d=3, b=1, *, c=2: 0, False),
        (lambda a, *, b=1, c=2: 0, False),
        (lambda a, /, b=1, *, c=2: 0, False),
        (lambda a, b=1, *, c=2, d: 0, False),
    ],
)
def test_a_signature_may_only_accept_more(later, is_kept):
    first = signature(lambda a, b=1, *, c=2: 0)
    assert any(breaks(first, signature(later))) != is_kept


@pytest.mark.parametrize("describe", [shape, content])
def test_a_document_may_only_gain_keys(describe):
    first = describe({"plays": [{"lost": 1}]})
    assert not any(breaks(first, describe({"plays": [{"lost": 1, "why": ""}], "more": 1})))
    for later in ({}, {"plays": []}, {"plays": [{"cost": 1}]}, {"plays": [{"lost": "1"}]}):
        assert any(breaks(first, describe(later)))
