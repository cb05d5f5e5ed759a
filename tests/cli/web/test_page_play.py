"""Play as people use it: in two tabs, on a bad line, and with many games begun."""

import re

import pytest
from playwright.sync_api import expect

from tests.cli.web.browsing import connection, press, saved_game, settle, tap, values, watched_tab
from tests.computer_games import first, quick_computer, south_to_lead, start  # noqa: F401
from whistsolver.analysis.play.computer_game import Phase


@pytest.fixture
def page(page, first_tab):
    page.set_viewport_size({"width": 360, "height": 640})
    first_tab.evaluate("localStorage.setItem('pace', 'instant')")
    return page


def on_the_server(page):
    return page.request.get(f"/api/play/{values(page)['id']}").json()


def test_a_second_tab_follows_the_game_and_so_does_one_that_comes_back_into_sight(page, server):
    address, held = saved_game(server, south_to_lead()), page.locator(".fan .card")
    page.goto(address)
    with watched_tab(page.context, server.url) as other:
        other.goto(address)
        # On a slow machine both tabs may come to ask for the computer's card.
        for tab in (page, other):
            tab.refusals.append(f"/api/play/{values(page)['id']}/advance")
        tap(other.locator("button.card").first)
        expect(held).to_have_count(12)
        expect(other.locator(".prompt")).to_contain_text("Your turn")
        expect(page.locator(".prompt")).to_contain_text("Your turn")
    # As from another device, of which the browser hears nothing.
    state = on_the_server(page)
    page.request.post(f"/api/play/{state['id']}/undo", data={"move": state["move"]})
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(held).to_have_count(13)


@pytest.mark.parametrize("fault", ["cut", "unanswered"])
def test_undo_takes_back_a_waiting_card_whether_or_not_it_has_arrived(page, server, fault):
    page.goto(saved_game(server, south_to_lead()))
    before = on_the_server(page)["version"]
    with connection(page, "play/*/move", fault):
        tap(page.locator("button.card").first)
        expect(page.get_by_role("alert")).to_contain_text("is waiting to be sent")
    press(page, "Undo")
    expect(page.locator(".say")).to_have_text("Your turn.")
    page.reload()
    expect(page.locator("button.card")).to_have_count(13)
    assert on_the_server(page)["version"] == before


def test_the_notice_of_a_tap_too_soon_goes_by_itself(page, server):
    page.clock.install()
    page.goto(saved_game(server, south_to_lead()))
    settle(page)
    with connection(page, "play/*/move", "slow"):
        page.locator("button.card").first.click()
        page.locator("button.card").last.click()
        expect(page.locator(".remark")).to_contain_text("too soon")
    page.clock.fast_forward(2000)
    expect(page.locator(".remark")).to_have_count(0)


def test_a_greyed_card_says_why_before_and_after_it_is_tapped(page, server):
    def must_follow(game):
        return 1 < len(game.legal_cards) < len(game.round.deal.south) - 6

    page.goto(saved_game(server, first(start("classic"), must_follow)))
    grey = page.locator(".fan .barred").first
    expect(page.locator(".say")).to_have_text("Your turn.Follow suit if you can.")
    expect(grey).to_have_accessible_name(re.compile("Follow suit"))
    press(page, "Svenska")
    tap(grey)
    expect(page.locator(".remark")).to_contain_text("färg")


def test_unfinished_games_are_told_apart_and_one_is_removed_and_put_back(page, server):
    for old in server.folder.glob("*.pbn"):
        old.unlink()
    under_way = first(start("classic"), lambda game: len(game.round.played) == 9)
    saved_game(server, start(), "a" * 32)
    saved_game(server, under_way, "b" * 32)
    page.goto("/#/play?new=1")
    fresh, later = (page.locator(f"li[data-key={letter * 32}]") for letter in "ab")
    expect(fresh).to_contain_text("Before the play")
    expect(fresh.locator(".hand-line span")).to_have_count(13)
    expect(later).to_contain_text("Trick 3")
    for label, left in [("Remove", 1), ("Put it back", 2), ("Remove", 1)]:
        tap(later.get_by_role("button", name=label))
        expect(page.locator(".actions")).to_contain_text(f"Unfinished: {left}")
    page.reload()
    expect(page.locator(".unfinished li")).to_have_count(1)
    expect(fresh).to_be_visible()
    # A request that is sent again is no fault, but one about no game is.
    assert page.request.post(f"/api/play/{'b' * 32}/remove").ok
    assert page.request.post(f"/api/play/{'c' * 32}/remove").status == 404


def test_the_seats_are_forgotten_one_by_one_or_all_at_once(page, server):
    address = saved_game(server, first(start(), lambda game: game.phase is Phase.HAND_OVER))
    page.goto(address)
    learned, before = page.get_by_text("Learned from 1 earlier hand."), on_the_server(page)
    tap(learned)
    press(page, "Forget: West")
    after = on_the_server(page)
    assert (after["earlier_hands"], after["move"]) == (1, before["move"])
    assert after["version"] != before["version"]
    expect(page.locator(".say")).to_contain_text("Forgotten: West")
    press(page, "Forget all")
    expect(learned).to_have_count(0)
    assert on_the_server(page)["earlier_hands"] == 0
