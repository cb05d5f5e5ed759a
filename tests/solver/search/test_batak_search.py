"""The search for one against three."""

import re

import pytest

from tests.oracles import BATAK_RULES, batak_minimax, random_batak
from whistsolver import Deal, Position, SearchTimeout, Seat, SoloRules, Solver, WhistError


@pytest.mark.parametrize("switches", BATAK_RULES)
def test_every_card_agrees_with_minimax(switches):
    solver = Solver()
    for seed in range(100):
        position = random_batak(
            f"{switches} {seed}", 4 if seed % 5 == 0 else 1 + seed % 3, switches
        )
        expected = batak_minimax(position)
        pick = max if position.to_play is position.rules.declarer else min
        assert solver.tricks(position).declarer == pick(expected.values()), position
        assert {c: t.declarer for c, t in solver.card_values(position).items()} == expected, (
            position
        )


@pytest.mark.parametrize("switches", BATAK_RULES)
def test_along_the_best_line_of_a_long_ending_a_used_table_agrees_with_a_fresh_one(switches):
    kept = Solver(memory_mb=1)
    position = random_batak(str(switches), 10, switches, mid_trick=False)
    value = kept.tricks(position)
    for card in kept.best_line(position):
        values = kept.card_values(position)
        assert values[card] == value
        if position.tricks_left < 9:
            assert values == Solver(1, 8).card_values(position)
        position = position.play(card)
    assert position.tricks_won == value


def test_one_solver_tells_declarers_and_rules_apart():
    deal, solver = Deal.random(5, cards=4), Solver(1)
    for switches in BATAK_RULES:
        for declarer in Seat:
            position = Position.from_pbn(deal, "N", trump="S", rules=SoloRules(declarer, *switches))
            found = {card: tricks.declarer for card, tricks in solver.card_values(position).items()}
            assert found == batak_minimax(position)


def test_a_stopped_search_reports_bounds_by_role():
    position = Position.from_pbn(Deal.random(1), "W", trump="H", rules=SoloRules("W"))
    with pytest.raises(SearchTimeout) as stop:
        Solver().card_values(position, timeout=0)
    # On a busy machine, the easy questions asked after the stop may narrow the bounds.
    shown = re.fullmatch(r"declarer (\d+) to (\d+), defence (\d+) to (\d+)", str(stop.value.bounds))
    low, high, *defence = map(int, shown.groups())
    assert low <= 2 <= high
    assert defence == [13 - high, 13 - low]


def test_a_position_prints_and_parses_itself():
    for seed, switches in enumerate(BATAK_RULES):
        position = random_batak(seed, 3, switches)
        assert Position.parse(str(position)) == position


def test_an_ending_that_lacks_a_trump_has_seen_one_played():
    def leads(**given):
        deal = "N:A.2.. K.3.. Q.4.. J.5.."
        return str(
            Position.from_pbn(deal, "N", trump="S", rules=SoloRules("N"), **given).legal_cards
        )

    assert (leads(), leads(trumps_broken=False)) == ("A.2..", ".2..")


def test_a_declarer_needs_trumps_and_has_no_partner():
    with pytest.raises(WhistError, match="has a trump suit"):
        Position.from_pbn(Deal.random(1), rules=SoloRules("N"))
    tricks = Position.from_pbn(Deal.random(1), trump="S", rules=SoloRules("N")).tricks_won
    assert tricks._asdict() == {"declarer": 0, "defence": 0}
    with pytest.raises(AttributeError, match="no partnerships"):
        _ = tricks.ns
