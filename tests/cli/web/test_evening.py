"""Earlier hands in the API and on the page."""

import json

import pytest

from tests.cli.web.browsing import press, tap
from tests.cli.web.clients import answer, client_of, refusal
from tests.computer_games import first, quick_computer, start  # noqa: F401
from tests.earlier_hands import NOW, evening
from whistsolver.analysis.play.computer_game import Phase
from whistsolver.analysis.play.saved_game import saved_text

VIEW = NOW | {"played": ["D4"]}


@pytest.fixture
def client(tmp_path):
    return client_of(tmp_path)


def sent(hands):
    return [{"bids": "red", "played": list(map(str, hand.played))} for hand in hands]


def test_hints_and_whereabouts_take_earlier_hands(client):
    def easts_ace(earlier):
        return answer(client, "whereabouts", **VIEW, earlier=earlier)["whereabouts"]["DA"]["E"]

    hands = sent(evening())
    assert easts_ace(hands) < easts_ace([hand | {"seats": ["N", "W"]} for hand in hands]) / 2
    assert answer(client, "hint", **VIEW, earlier=hands * 5, seconds=0.01)["earlier_hands"] == 40


def test_an_unfinished_hand_and_too_many_are_refused(client):
    (hand,) = sent(evening()[:1])
    short = VIEW | {"earlier": [hand, hand | {"played": hand["played"][:48]}]}
    assert refusal(client.post("/api/hint", json=short), 400).startswith("Earlier hand 2: ")
    assert "earlier" in refusal(client.post("/api/hint", json=VIEW | {"earlier": [hand] * 41}), 422)


def test_a_game_learns_until_it_is_told_to_forget(client, tmp_path):
    game = first(start(), lambda at: at.finished and at.phase is Phase.PLAY and at.legal_cards)
    (tmp_path / f"{'a' * 32}.pbn").write_text(saved_text(game), encoding="utf-8")
    path = f"play/{'a' * 32}"
    assert answer(client, f"{path}/hint")["earlier_hands"] == 1
    state = answer(client, f"{path}/forget", move=game.moves, seat="E")
    assert state["earlier_hands"] == 1
    seen = {"move": state["move"], "version": state["version"]}
    assert answer(client, f"{path}/forget", **seen)["earlier_hands"] == 0
    assert answer(client, f"{path}/hint")["earlier_hands"] == 0
    assert client.post(f"/api/{path}/undo", json=seen).status_code == 409


def test_the_hint_view_carries_a_finished_hand_to_the_next(page):
    from playwright.sync_api import expect

    hand = evening()[0]
    own = " ".join(f"{card.suit}x" if card.rank < 8 else str(card) for card in hand.deal["S"])
    played = list(map(str, hand.played))
    learned = page.get_by_text("Learned from 1 earlier hand.")

    def next_request(action):
        with page.expect_request("**/api/whereabouts") as request:
            action()
        return json.loads(request.value.post_data)["earlier"]

    page.goto(f"/#/hint?dealer=N&bids=red&hand={own}&played={' '.join(played[:48])}")
    press(page, "New hand")
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_visible()
    expect(learned).to_have_count(0)

    page.goto(f"/#/hint?dealer=N&bids=red&hand={own}&played={' '.join(played)}")
    press(page, "Next hand")
    page.reload()
    expect(learned).to_be_visible()
    page.get_by_label("Or type your hand").fill(NOW["hand"])
    press(page, "Read the text")
    page.get_by_label("Dealer").select_option("N")
    press(page, "Start")
    (kept,) = next_request(lambda: press(page, "Some red card"))
    assert (kept["played"], kept["dealer"], kept["seats"]) == (played, "N", ["W", "N", "E"])

    tap(learned)
    assert next_request(lambda: press(page, "Forget: Right"))[0]["seats"] == ["W", "N"]
    assert next_request(lambda: press(page, "Forget all")) == []
    expect(learned).to_have_count(0)
    press(page, "Undo")
    expect(learned).to_be_visible()
