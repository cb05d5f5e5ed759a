from collections import Counter
from statistics import fmean, stdev

import pytest

from tests.cli.running import refusal, rows, whist, whist_json
from tests.oracles import best_of, dds
from whistsolver import Position
from whistsolver.analysis import deal_of, random_deals
from whistsolver.analysis.intervals import wilson_interval

EAST = "AK8.643.A9842.65"


def bidders_points(tricks):
    return tricks - 6 if tricks > 6 else 2 * (tricks - 7)


def test_the_figures_are_those_of_dds_on_the_same_deals():
    pytest.importorskip("endplay")
    line = f"simulate --shows 'S: 3+ spades, 12+ hcp' --holds 'E: {EAST}' --seat S --mode spel"
    found = whist_json(line, "--leads", "--deals", 12, "--seed", 5)["results"]["spel"]
    deals = random_deals(12, 5, known={"E": EAST}, ranges={"S": "3+ spades, 12+ hcp"})
    positions = [Position.from_pbn(deal_of(row), "E") for row in deals]
    values = list(map(dds, positions))
    tricks = [best_of(*pair).ns for pair in zip(positions, values, strict=True)]
    points = list(map(bidders_points, tricks))
    assert found["histogram"]["tricks"] == Counter(map(str, tricks))
    assert found["histogram"]["points"] == Counter(map(str, points))
    reach = 2.201 * stdev(points) / 12**0.5
    assert found["points"]["interval"] == pytest.approx(
        [fmean(points) - reach, fmean(points) + reach], abs=0.005
    )
    assert found["win"]["mean"] == pytest.approx(fmean(count > 6 for count in tricks))

    by_lead = {str(c): [-bidders_points(each[c].ns) for each in values] for c in values[0]}
    best = next(iter(found["leads"]))
    assert sum(by_lead[best]) == max(map(sum, by_lead.values()))
    assert found["leads"].keys() == by_lead.keys()
    for card, lead in found["leads"].items():
        gaps = [one - other for one, other in zip(by_lead[best], by_lead[card], strict=True)]
        assert lead["points"]["mean"] == pytest.approx(fmean(by_lead[card]))
        upper = fmean(gaps) + 2.201 * stdev(gaps) / 12**0.5
        assert lead["behind"]["interval"][1] == pytest.approx(upper, abs=0.005)


def test_comparing_some_leads_leaves_the_best_result_as_it_is():
    line = "simulate --holds 'E: S2 SK H7' --mode spel --deals 10"
    with_leads, plain = (whist_json(line + more)["results"]["spel"] for more in (" --leads", ""))
    assert set(with_leads.pop("leads")) == {"S2", "SK", "H7"}
    assert with_leads == plain


@pytest.mark.parametrize("leader", ["E", "W"])
def test_with_hidden_cards_the_leads_are_played_by_the_leader_named(leader):
    """The leader's spades run, unless the one club lets in South, who has the rest."""
    line = f"simulate --holds '{leader}: AKQJT9876543...2' --holds 'S: .AKQJ.AKQJ.AKQJT' --seat S"
    found = whist_json(line, "--mode", "spel", "--leader", leader, "--leads", "--deals", 4)
    hidden = found["hidden"]["spel"]
    assert hidden["estimate"] is True
    tricks = {card: lead["tricks"]["mean"] for card, lead in hidden["leads"].items()}
    # A defender who cannot see the last card may throw the wrong one.
    assert tricks["SA"] >= 12
    assert tricks["C2"] < 3
    assert set(hidden["histogram"]["tricks"]) <= {"0", "1"}


def test_a_leader_who_cannot_see_the_cards_does_not_play_double_dummy():
    line = f"simulate --seat E --hand {EAST} --bidder S --mode spel --leads --deals 12"
    found, text = whist_json(line), whist(line).stdout
    seen, hidden = found["results"]["spel"], found["hidden"]["spel"]
    assert hidden["leads"].keys() == seen["leads"].keys()
    assert hidden["histogram"] != seen["histogram"]
    assert abs(hidden["tricks"]["mean"] - seen["tricks"]["mean"]) < 1.5
    assert "the leader finds the best lead in every deal" in " ".join(text.split())
    assert f"come out ahead in {hidden['win']['mean']:.0%}" in text.split("as an estimate:")[1]


@pytest.mark.parametrize(
    ("game", "tricks"),
    [
        ("batak --contract 9H", {"13": 2}),
        ("classic --trump H", {"13": 2}),
        ("bridge --contract 7H", None),
    ],
)
def test_hidden_cards_are_played_in_the_games_that_have_a_policy(game, tricks):
    found = whist_json(
        f"simulate --hand .AKQJT98765432.. --leader S --leads --deals 2 --game {game}"
    )
    assert found.get("hidden", {}).get("spel", {}).get("histogram", {}).get("tricks") == tricks


def test_a_hand_of_top_cards_wins_every_spel_and_loses_every_nollspel():
    text = whist("simulate --seat E --hand AKQ.AKQ.AKQ.AKQJ --deals 2").stdout
    assert rows(text)[:2] == [
        "Spel bid by East: East-West come out ahead in 100% (34% to 100%) of deals.",
        "Nollspel: East-West come out ahead in 0% (0% to 66%) of deals.",
    ]
    assert "estimates from 2 random deals" in text


@pytest.mark.parametrize(
    ("game", "points"),
    [
        ("--game classic --trump S --honours", 11),
        ("--game bridge --contract 7S --vulnerable ns", 2210),
        ("--game batak --contract 9S --leads", 13),
    ],
)
def test_thirteen_trumps_score_by_the_rules_of_each_game(game, points):
    found = whist_json(f"simulate --hand AKQJT98765432... --deals 3 {game}")["results"]["spel"]
    assert found["histogram"] == {"tricks": {"13": 3}, "points": {str(points): 3}}


def test_the_result_does_not_depend_on_the_threads():
    line = "simulate --shows 'N: 6+ hearts' --mode spel --deals 20 --threads"
    assert whist_json(line, 1) == whist_json(line, 3)


def test_at_the_timeout_it_reports_the_deals_so_far():
    found = whist_json("simulate --mode spel --deals 1000000 --timeout 2", status=124)
    assert found["stopped"] == "timeout"
    assert sum(found["results"]["spel"]["histogram"]["tricks"].values()) == found["deals"] > 0


def test_wilsons_interval_is_the_textbooks():
    assert wilson_interval(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--shows 'N: 3 aces' --shows 'S: 2 aces'", "at least 5 aces, but the pack has 4"),
        ("--shows 'N: 36+ hcp'", "too rare to sample"),
        ("--holds 'N: SA' --holds 'S: SA'", "North and South both hold SA"),
        ("--holds 'SA'", "names no seat"),
        ("--hand SA --leads", "East leads, and is not known to hold"),
        ("--bids 'C5 D3'", "with --holds"),
        ("--game bridge", "--contract"),
        ("--game batak --trump S", "The points depend on the bid"),
    ],
)
def test_what_cannot_be_simulated_is_refused(line, message):
    assert message in refusal(f"simulate {line}")


def test_an_interval_stays_within_the_tricks_that_there_are():
    line = "simulate --game batak --contract 7S --declarer E --seat S --deals 3"
    tricks = whist_json(line)["results"]["spel"]["tricks"]
    assert tricks["interval"] == [pytest.approx(4.5, abs=0.01), 13]
