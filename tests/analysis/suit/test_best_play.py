"""The best play of one suit has the chances of an enumeration, and its lines mean what they say."""

import json
from random import Random

import pytest

from tests.analysis.suit.following import best_chance, chance_of_text, ranks
from tests.paths import DATA
from whistsolver import WhistError
from whistsolver.analysis import play_suit, to_json

KNOWN = list(map(json.loads, (DATA / "suits.jsonl").read_text().splitlines()))


def random_holding(seed, missing):
    random, hands = Random(seed), ["", ""]
    for rank in random.sample("AKQJT98765432", 13 - missing):
        hands[random.randrange(2)] += rank
    west = random.randint(1, 13)
    return *hands, random.choice([(13, 13), (west, random.randint(max(missing - west, 0), 13))])


def followed(play):
    held = play.combination
    hands = frozenset(held.north), frozenset(held.south)
    return {n: chance_of_text(str(line), *hands, n, held.vacant) for n, line in play.lines.items()}


def possible(play):
    return {tricks: chance for tricks, chance in play.chances.items() if chance}


@pytest.mark.parametrize("known", KNOWN, ids=lambda known: f"{known['north']}-{known['south']}")
def test_the_chances_are_the_known_ones_and_following_the_lines_gives_them(known):
    play = play_suit(known["north"], known["south"], seconds=None)
    assert to_json(play)["chances"] == pytest.approx(known["chances"], abs=0.0001)
    assert play.exact
    assert followed(play) == pytest.approx(possible(play))


@pytest.mark.parametrize("seed", range(12))
def test_the_chances_are_those_of_an_enumeration_of_plans(seed):
    north, south, vacant = random_holding(seed, missing=3 + seed % 2)
    # The first number of tricks that is in doubt stands for all, since the enumeration is slow.
    play = play_suit(north, south, vacant=vacant, seconds=None)
    hands = ranks(north), ranks(south)
    tricks = min((n for n, chance in play.chances.items() if chance < 1), default=1)
    assert play.chances[tricks] == pytest.approx(best_chance(*hands, tricks, vacant))


@pytest.mark.parametrize("seed", range(24))
def test_following_a_line_gives_its_chance_whatever_the_vacant_places(seed):
    north, south, vacant = random_holding(seed, missing=4 + seed % 4)
    play = play_suit(north, south, vacant=vacant, seconds=None)
    assert followed(play) == pytest.approx(possible(play))


@pytest.mark.parametrize("holding", ["AT64 Q82", "KJ73 95"])
def test_a_line_with_replies_and_branches_within_branches_is_true_too(holding):
    play = play_suit(*holding.split(), seconds=None)
    assert followed(play) == pytest.approx(possible(play))


@pytest.mark.parametrize("holding", ["KJ9753 -", "J9753 K", "KJ975 3"])
def test_a_holding_with_no_touching_cards_takes_little_work(holding):
    checks = []
    play = play_suit(*holding.split(), seconds=None, on_check=lambda: checks.append(None))
    assert play.exact
    assert len(checks) < 15_000
    assert followed(play) == pytest.approx(possible(play))


def test_the_follower_tells_a_poor_line_from_a_good_one():
    hands = ranks("AQ"), ranks("32")
    assert chance_of_text("Lead low to the queen.", *hands, 2, (13, 13)) == pytest.approx(0.5)
    assert chance_of_text("Cash the ace.", *hands, 2, (13, 13)) < 0.01


def test_the_safest_line_for_three_tricks_is_not_the_best_for_four():
    lines = play_suit("KJ32", "A54").lines
    assert str(lines[3]) == "Cash the ace and the king, then lead low to the jack."
    assert str(lines[4]) == "Lead low to the jack."


def test_vacant_places_turn_the_drop_into_a_finesse():
    assert str(play_suit("AKJT9", "5432").lines[5]) == "Play from the top."
    assert "lead low to the jack" in str(play_suit("AKJT9", "5432", vacant=(12, 7)).lines[5])
    # The king is with West as often as West has the room for it.
    assert play_suit("AQ", "32", vacant=(12, 4)).chances[2] == pytest.approx(12 / 16, abs=0.001)
    assert play_suit("AQ", "32", vacant=(13, 0)).chances[2] == 1


@pytest.mark.parametrize(
    ("north", "south", "read"),
    [
        ("AJ9", "xxx", ("AJ9", "432")),
        ("a j 9", "X X 2", ("AJ9", "432")),
        ("EKn9", "2 3 4", ("AJ9", "432")),
        ("K D 10", "-", ("KQT", "")),
        ("", "AQ10x", ("", "AQT2")),
    ],
)
def test_holdings_are_read_as_players_write_them(north, south, read):
    answer = to_json(play_suit(north, south))
    assert (answer["north"], answer["south"]) == read


@pytest.mark.parametrize(
    ("north", "south", "vacant", "message"),
    [
        ("AJ9", "A32", (13, 13), "North and South both hold A."),
        ("AJ9", "433", (13, 13), "South holds 3 twice."),
        ("AJ1", "432", (13, 13), "'1' in 'AJ1' is not a rank."),
        ("AK.Q..", "432", (13, 13), "is not a rank."),
        ("EQ", "432", (13, 13), "is not a rank."),
        ("AKxxxxx", "xxxxxxx", (13, 13), "A suit has 13 cards, but these are 14."),
        ("-", "-", (13, 13), "must hold a card"),
        ("AJ9", "432", (3, 3), "hold 7 of the suit's cards, but their vacant places add up to 6."),
        ("AJ9", "432", (14, 13), "from 0 to 13, West's and then East's, not '14-13'."),
        ("AJ9", "432", 7, "two numbers"),
    ],
)
def test_a_faulty_holding_is_refused(north, south, vacant, message):
    with pytest.raises(WhistError) as refusal:
        play_suit(north, south, vacant=vacant)
    assert message in str(refusal.value)


@pytest.mark.parametrize("limit", [{"seconds": 0}, {"memory_mb": 1}])
def test_past_a_limit_the_lines_are_labelled_estimates_and_have_at_least_their_chances(limit):
    play = play_suit("KJ975", "3", **limit)
    assert not play.exact
    assert str(play.notes[0]).startswith("These are estimates")
    assert all(chance > play.chances[n] - 1e-9 for n, chance in followed(play).items())
    assert play.chances[1] > 0.8


def test_what_on_check_raises_ends_the_search():
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play_suit("AJ9", "432", on_check=interrupt)
