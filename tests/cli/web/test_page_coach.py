"""Review as a coach: a typed hand, playing again, and the summary."""

from playwright.sync_api import expect

from tests.cli.test_coach import TOPS, quickly, record  # noqa: F401
from tests.cli.web.browsing import choose, paste, press, saved_game, tap, values
from tests.cli.web.clients import answer, client_of, refusal
from whistsolver.analysis.play.computer_game import ComputerGame, Level
from whistsolver.cli.commands.review import EXAMPLES
from whistsolver.games import game_named

GUIDE = "North: ♠Q72 ♥AJ85 ♦K ♣KQJT3\nEast: ♠AK8 ♥643 ♦A9842 ♣65\nSouth: ♠J94 ♥K72 ♦JT753 ♣A2"
DEAL = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
PATIENCE = 40_000


def finished_hand():
    game = ComputerGame.start(game_named("classic"), Level.EASY, seed=1)
    while game.to_act:
        game = game.play(next(iter(game.round.position.legal_cards)))
    return game


def test_the_hand_of_the_guide_is_taken_and_its_play_is_asked_for(page):
    paste(page, "review", GUIDE)
    page.get_by_label("Bids").fill("C5 D3")
    page.get_by_label("Cards played").fill("D4 D5 DQ DK")
    press(page, "Review the hand")
    expect(page.locator(".tricks .play")).to_have_count(4, timeout=PATIENCE)
    assert (values(page)["deal"], values(page)["bids"]) == (DEAL, "C5 D3")


def test_practise_opens_the_costliest_position_though_it_makes_no_puzzle(page):
    # North wastes the ace of hearts on partner's king.
    played = "H6 HK H9 HA"
    page.goto(f"/#/review?deal={DEAL}&bids=C5 D3&played={played}&seat=N")
    expect(page.locator(".lessons h2").first).to_contain_text("Trick 1", timeout=PATIENCE)
    press(page, "Practise")
    page.wait_for_url("**/#/play?id=*")
    state = page.request.get(f"/api/play/{values(page)['id']}").json()
    assert [play["card"] for play in state["trick"]["plays"]] == ["H6", "HK", "H9"]
    assert sorted(state["legal"]) == ["H5", "H8", "HA", "HJ"]
    expect(page.locator(".own-hand")).to_be_visible()


def test_the_summary_follows_a_player_through_files_and_leads_to_practice(page):
    page.goto("/#/review?screen=summary&only_files=1")
    texts = {"one.pbn": record("Åsa", "Bo"), "two.pbn": record("Åsa", "Cia", "red")}
    page.locator("input[type=file]").set_input_files(
        [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in texts.items()]
    )
    choose(page, **{"In the files, judge": "player Åsa"})
    expect(page.locator(".say")).to_contain_text("Weakest: Choosing a bid", timeout=PATIENCE)
    expect(page.locator(".chart .hand-cost")).to_have_count(2)
    press(page, "Practise")
    page.wait_for_url("**/#/play?id=*")
    state = page.request.get(f"/api/play/{values(page)['id']}").json()
    assert (state["phase"], state["hand"][0]) == ("bid", "SA")


def test_the_summary_has_the_saved_games(page, server):
    saved_game(server, finished_hand())
    page.goto("/#/review?screen=entry")
    press(page, "How well do I play?")
    expect(page.locator(".say")).to_contain_text("Hands judged", timeout=PATIENCE)
    expect(page.locator(".standing").last).to_contain_text("Points lost a hand")
    tap(page.get_by_role("link", name="Review this hand").first)
    assert values(page)["seat"] == "S"


def test_only_finished_hands_that_were_not_seen_before_are_summed_up(tmp_path):
    game = finished_hand()
    moment = {"game": "classic", "deal": str(game.round.deal), "dealer": str(game.round.dealer)}
    moment |= {"bids": game.round.contract.bids_text, "played": [*map(str, game.round.played[:-1])]}
    with client_of(tmp_path) as client:
        answer(client, "play", game="classic")
        route = f"play/{answer(client, 'review/again', **moment)['id']}"
        state = client.get(f"/api/{route}").json()
        assert answer(client, f"{route}/move", move=state["move"], card=state["legal"][0])["sheet"]
        assert client.get("/api/summary/saved").json() == {"hands": []}
        assert "no longer" in refusal(client.post("/api/summary", json={"keys": ["x"]}), 400)
        bridge = {"game": "bridge", "deal": TOPS, "contract": "3NT", "bidder": "N"}
        assert "bridge" in refusal(client.post("/api/review/again", json=bridge), 400).lower()


def test_a_hand_of_batak_or_one_with_only_colours_can_be_played_again(tmp_path):
    with client_of(tmp_path) as client:
        read = client.post("/api/read", content=EXAMPLES["batak"].read_bytes()).json()
        batak = read["boards"][0]["moment"]
        colours = {"deal": DEAL, "bids": "black red", "played": ["D4", "D5", "DQ"]}
        for moment in (batak | {"played": batak["played"][:5]}, colours):
            route = f"/api/play/{answer(client, 'review/again', **moment)['id']}"
            state = client.get(route).json()
            assert (state["to_play"], state["trick"]["plays"][-1]["card"]) == (
                "S",
                moment["played"][-1],
            )
