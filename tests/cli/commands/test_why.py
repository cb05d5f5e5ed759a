"""`solve --why`, the reasons and the lesson of `review`, and the same from the server."""

import pytest

from tests.cli.running import FINESSE, refusal, rows, whist, whist_json
from tests.cli.web.clients import answer, client_of, events
from tests.cli.web.records import DEAL, DUTIES
from tests.oracles import dds
from whistsolver import Card, Position, SearchTimeout
from whistsolver.analysis import solve_board, to_json
from whistsolver.cli.commands.review import EXAMPLES

THIRD_HAND = "--leader S --played 'S2 S6'"
# South must throw the ace of spades on the diamond, or win East's spade with it.
SHED = "N:.3.2. 2..A. A.2.. ..43."
SHED_PLAY = "--mode nollspel --leader W --played 'D3 D2 DA H2'"
# North has every top card, so East's red bids a spel that North-South win with 13 tricks.
TOPS = "N:AKQ.AKQ.AKQ.AKQJ JT9.JT9.JT98.T98 876.8765.765.765 5432.432.432.432"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return client_of(tmp_path_factory.mktemp("games"))


def test_a_costly_card_has_the_keys_of_the_interface():
    why = whist_json(f"solve {THIRD_HAND} --why SA", FINESSE)["why"]
    assert (why["card"], why["better"], why["cost"]) == ("SA", "SQ", 1)
    assert why["line"] == ["SA", "S3", "SQ", "S4", "S5", "SK"]
    assert (why["swaps"], why["themes"]) == ([["SK", "S3"]], ["finesse"])
    assert why["text"].startswith("SA costs 1 trick: 1 for North-South, against 2 after SQ. Fin")
    assert why["reasons"][0]["cards"] == ["SQ", "SK", "SA"]
    assert [line["result"]["ns"] for line in why["lines"]] == [1, 2]
    assert [trick["winner"] for trick in why["lines"][0]["tricks"]] == ["N", "W"]
    assert "why" not in whist_json(f"solve {THIRD_HAND}", FINESSE)


def test_a_best_card_is_told_beside_the_next_best():
    why = whist_json(f"solve {THIRD_HAND} --why SQ", FINESSE)["why"]
    assert (why["better"], why["cost"], why["rival"], why["gain"]) == ("SQ", 0, "SA", 1)


def test_where_no_card_matters_nothing_is_claimed():
    why = whist_json("solve --leader S --why S2", FINESSE)["why"]
    assert (why["rival"], why["themes"], why["swaps"], why["line"][0]) == (None, [], [], "S2")
    assert "It makes no difference" in whist("solve --leader S --why S2", FINESSE).stdout


def test_the_text_has_both_lines_as_far_as_they_matter():
    lines = rows(whist(f"solve {THIRD_HAND} --why SA", FINESSE).stdout)
    assert lines[-2:] == [
        "Trick Lead After ♠A Won by Lead After ♠Q Won by",
        "1 South ♠2 ♠6 ♠A ♠3 North South ♠2 ♠6 ♠Q ♠3 North",
    ]


def test_an_exchange_in_a_whole_deal_holds_for_dds():
    pytest.importorskip("endplay")
    values = dds(Position.from_pbn(DEAL, "E"))
    card = min(values, key=lambda each: values[each].ew)
    why = whist_json(f"solve --why {card}", DEAL)["why"]
    better = Card.parse(why["better"])
    assert why["cost"] == values[better].ew - values[card].ew > 0
    ((one, other),) = why["swaps"]
    swap = {one: other, other: one}
    hands = Position.from_pbn(DEAL).deal
    deal = " ".join(
        f"{seat}: " + " ".join(swap.get(str(each), str(each)) for each in hand)
        for seat, hand in zip(("North", "East", "South", "West"), hands, strict=True)
    )
    values = dds(Position.from_pbn(deal, "E", lang="en"))
    assert values[card].ew >= values[better].ew


def test_a_card_that_cannot_be_played_is_refused():
    assert "West holds that card" in refusal(f"solve {THIRD_HAND} --why SK", FINESSE)
    assert "not a card" in refusal("solve --why Z9", FINESSE)
    assert "--why belongs to one deal" in refusal("solve - --why SA", stdin=f"{DEAL}\n{TOPS}\n")


@pytest.mark.parametrize(("stop", "status"), [(SearchTimeout, 124), (KeyboardInterrupt, 130)])
def test_a_stop_during_the_explanation_keeps_what_was_found(monkeypatch, stop, status):
    def stopped(*arguments, **options):
        raise stop

    for module in ("review.report", "why.explain"):
        monkeypatch.setattr(f"whistsolver.analysis.{module}.explain_card", stopped)
    solved = whist_json(f"solve {THIRD_HAND} --why SA", FINESSE, status=status)
    assert (solved["why"], solved["best"]) == (None, ["SQ"])
    (board,) = whist_json(f"review {SHED_PLAY}", SHED, status=status)["boards"]
    assert (board["plays"][3]["lost"], board["plays"][3]["why"]) == (1, None)
    assert board["lessons"][0]["card"] == "H2"


def test_a_nollspel_review_opens_with_its_lesson_and_speaks_of_tricks_taken():
    text = whist(f"review {SHED_PLAY}", SHED).stdout
    assert rows(text)[:4] == [
        "Nollspel, West to lead. 1 card took extra tricks.",
        "",
        "Trick 1: South ♥2 took 1 extra trick. ♠A was better.",
        "Shedding a dangerous card: The danger lies in South's spades, so ♠A goes now.",
    ]
    assert "Lost" not in text
    assert "cost" not in text


def test_the_lesson_is_the_costliest_cards_and_each_has_the_why_of_solve():
    (board,) = whist_json("review --example classic --exact-only")["boards"]
    plays = board["plays"]
    dearest = sorted((play["points_lost"] for play in plays if play["lost"]), reverse=True)
    assert [lesson["points_lost"] for lesson in board["lessons"]] == dearest[:2]
    assert all(bool(play["why"]) == bool(play["lost"]) for play in plays)
    lesson = board["lessons"][0]
    before = " ".join(play["card"] for play in plays[: lesson["play"]])
    why = whist_json(
        "solve --game classic",
        board["deal"],
        *("--trump", whist_json("show", EXAMPLES["classic"])["boards"][0]["trump"]),
        *("--leader", plays[0]["seat"], "--played", before, "--why", lesson["card"]),
    )["why"]
    assert why == plays[lesson["play"]]["why"]
    assert why["reasons"][0]["text"] in lesson["text"]


def test_a_bid_that_is_wrong_only_in_hindsight_is_no_lesson():
    (board,) = whist_json("review --exact-only --bids H9", TOPS)["boards"]
    assert board["lessons"] == []


@pytest.mark.parametrize(
    ("deal", "asked"),
    [
        (FINESSE, {"leader": "S", "played": ["S2", "S6"]}),
        (FINESSE, {"game": "bridge", "trump": "H", "bidder": "N"}),
        (DUTIES, {"game": "batak", "trump": "S", "bidder": "N"}),
    ],
)
def test_the_server_and_the_library_say_the_same(client, deal, asked):
    for card in solve_board(deal, **asked).cards:
        expected = to_json(solve_board(deal, why=card, **asked))["why"]
        assert answer(client, "why", deal=deal, card=str(card), **asked) == expected


def test_the_server_answers_in_swedish_and_refuses_a_wrong_card(client):
    asked, swedish = {"deal": FINESSE, "leader": "S"}, {"Whist-Language": "sv"}
    why = client.post(
        "/api/why", json=asked | {"played": ["S2", "S6"], "card": "SA"}, headers=swedish
    ).json()
    assert (why["themes"], why["reasons"][0]["name"]) == (["finesse"], "Mask")
    assert why == whist_json(f"solve {THIRD_HAND} --why spE --lang sv", FINESSE)["why"]
    played = asked | {"played": ["S2", "S6", "SA"]}
    assert "Bättre var spD" in client.post("/api/review", json=played, headers=swedish).text
    assert events(client, "review", **played)[-1]["lessons"][0]["play"] == 2
    assert client.post("/api/why", json=asked | {"card": "SK"}).status_code == 400
