from random import Random

import pytest

from tests.analysis.why.claims import check_why
from tests.oracles import BATAK_RULES, random_batak, random_position
from whistsolver import Card, Deal, Hand, IllegalPlayError, Mode, Position, Seat, Solver, Suit
from whistsolver.analysis import explain_card
from whistsolver.language import Reader

SOLVER = Solver(1)
FINESSE = Position.parse("N:AQ... 43... 52... K6... leader=S played=S2,S6")


def crowded(seed, tricks, mode, trump):
    """An ending in two or three suits, where most themes arise, after one trick of history."""
    random = Random(seed)
    suits = list(Suit)[: random.choice([2, 3])]
    deck = random.sample(
        [Card(suit, rank) for suit in suits for rank in range(2, 15)], 4 * tricks + 4
    )
    deal = Deal(*(Hand.of(deck[seat::4]) for seat in range(4)))
    position = Position(deal, random.choice(list(Seat)), mode, trump)
    for _ in range(random.choice([4, 4, 5, 6, 7])):
        position = position.play(random.choice(list(position.legal_cards)))
    return position


KINDS = {
    "spel": lambda seed, tricks: crowded(seed, tricks, Mode.SPEL, None),
    "trumps": lambda seed, tricks: crowded(seed, tricks, Mode.SPEL, Suit.SPADES),
    "nollspel": lambda seed, tricks: crowded(seed, tricks, Mode.NOLLSPEL, None),
    "nollspel with trumps": lambda seed, tricks: crowded(seed, tricks, Mode.NOLLSPEL, Suit.SPADES),
    "long history": lambda seed, tricks: random_position(seed, tricks, list(Mode)[seed % 2]),
    "batak": lambda seed, tricks: random_batak(seed, tricks, BATAK_RULES[seed % 8]),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_line_exchange_figure_and_sentence_is_true_by_minimax(kind):
    themes, swaps = set(), 0
    for seed in range(150):
        position = KINDS[kind](seed, 3 if seed % 25 else 4)
        by_value = {tricks: card for card, tricks in SOLVER.card_values(position).items()}
        for card in by_value.values() if len(by_value) > 1 or seed < 10 else ():
            why = explain_card(position, card, solver=SOLVER)
            check_why(position, card, why)
            assert not why.cut_short
            assert Reader("sv").write(why) != str(why)
            assert explain_card(position, card, swaps=False, solver=SOLVER).themes == why.themes
            themes.update(why.themes)
            swaps += len(why.swaps)
    assert len(themes) >= 3
    assert swaps >= 10


def test_a_test_that_cannot_be_finished_claims_nothing_and_says_so(monkeypatch):
    monkeypatch.setattr("whistsolver.analysis.why.what_if.MOST_NODES", 0)
    crossing = Position.parse("N:AQ.2.. 43.3.. 52.A.. K6.4.. leader=N")
    why = explain_card(crossing, "SA", solver=SOLVER)
    assert (why.cost, why.swaps, why.cut_short) == (1, (), True)
    assert not any("top" in each.facts for each in why.findings)
    assert str(why).endswith("was cut short, so there may be more to say.")


def test_the_lines_are_cut_after_the_last_trick_that_is_cited():
    position = Position.parse("N:AQJ... 543... K2.2.. .AKQ.. leader=N played=SA,S3")
    assert explain_card(FINESSE, "SA", solver=SOLVER).last_trick == 1
    assert explain_card(position, "S2", solver=SOLVER).last_trick == 3


def test_a_card_that_cannot_be_played_is_refused():
    with pytest.raises(IllegalPlayError, match="West holds that card"):
        explain_card(FINESSE, "SK")
