"""The page, in a real browser against a real server."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.cli.running import FINESSE
from tests.cli.web.browsing import (
    PHONE,
    card,
    choose,
    press,
    saved_game,
    tap,
    tap_cards,
    watched_page,
)
from tests.long_tests import first_in_every_run
from tests.paths import ROOT
from whistsolver import Deal, Seat
from whistsolver.analysis.formats import read_boards
from whistsolver.analysis.play.computer_game import ComputerGame, Level
from whistsolver.analysis.play.moves import human_move
from whistsolver.games import game_named

EXAMPLES = ROOT / "cli" / "examples"
DEAL = Deal.parse("N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874")
SOUTH = " ".join(map(str, DEAL.south))


def result(page):
    return page.locator("[data-result]")


def held(page):
    return page.locator(".fan .card")


def test_a_deal_is_entered_by_clicking_and_the_fourth_hand_fills_itself(page):
    page.goto("/#/analyse")
    for suit in "SHD":
        tap_cards(page, " ".join(suit + rank for rank in "AKQJT98765432"))
    expect(card(page, "C2")).to_have_accessible_name("2 of clubs, West")
    press(page, "Analyse this deal")
    # East leads, and nobody else has a heart.
    expect(result(page)).to_have_text("North-South 0, East-West 13")
    page.get_by_label("Game").select_option("classic")
    # North ruffs the lead, and has only trumps.
    expect(result(page)).to_have_text("North-South 13, East-West 0")


def test_a_pasted_ending_shows_values_and_can_be_stepped_through_and_bookmarked(page):
    page.goto("/#/analyse")
    page.get_by_role("textbox").fill(FINESSE)
    press(page, "Read the text")
    choose(page, Leader="S")
    expect(result(page)).to_have_text("North-South 2, East-West 0")
    for name in ("S5", "S6"):
        tap(card(page, name))
    expect(card(page, "SQ")).to_have_accessible_name("queen of spades, North-South take 2, best")
    expect(card(page, "SA").locator(".badge")).to_have_text("1")
    tap(card(page, "SA"))
    expect(result(page)).to_have_text("North-South 1, East-West 1")
    page.reload()
    expect(result(page)).to_have_text("North-South 1, East-West 1")
    press(page, "Back")
    expect(result(page)).to_have_text("North-South 2, East-West 0")
    press(page, "Play best")
    expect(page.locator(".say").get_by_text("The hand is over")).to_be_visible()
    expect(page.locator(".headline")).to_have_text("North-South 2, East-West 0")


def test_moving_on_from_a_slow_nollspel_is_not_held_up_by_it(page):
    hard = "N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962"
    page.goto(f"/#/analyse?deal={hard}&mode=nollspel")
    # More searches than the server runs at once, so the old ones must have been cancelled.
    for name in ("SQ", "C4", "SK", "SA"):
        expect(page.locator(".say").get_by_text("Searching…")).to_be_visible()
        tap(card(page, name))
    page.goto(f"/#/analyse?deal={FINESSE}&leader=S")
    expect(result(page)).to_have_text("North-South 2, East-West 0")


def test_a_bad_deal_gets_the_librarys_message_beside_the_input(page):
    page.refusals.append("/api/read")
    page.goto("/#/analyse")
    page.get_by_role("textbox").fill("N:AK... AQ... 32... 54...")
    press(page, "Read the text")
    expect(page.get_by_role("alert")).to_contain_text("North and East both hold SA")


def test_names_in_a_file_stay_text(page):
    board = f'[Event "<img src=x> night"]\n[Deal "{DEAL}"]\n\n'
    page.goto("/#/analyse")
    page.set_input_files(
        "input[type=file]", {"name": "a.pbn", "mimeType": "", "buffer": 2 * board.encode()}
    )
    expect(page.locator(".boards li").first).to_contain_text("<img src=x> night")
    expect(page.locator("img")).to_have_count(0)
    press(page, "Board 2")
    expect(held(page)).to_have_count(13)


def test_a_game_with_real_cards_is_followed_in_hint(page):
    page.goto("/#/hint")
    page.get_by_label("Dealer", exact=True).select_option("N")
    for each in DEAL.south:
        card(page, each).dispatch_event("click")
    press(page, "Start")
    expect(page.locator("[data-advice]")).to_contain_text("Show black")
    expect(page.locator(".reason")).to_contain_text(["Good for spel", "Dangerous in nollspel"])
    for name in ("C5", "D3", "S2"):
        tap(card(page, name))
        expect(page).to_have_url(re.compile(f"{name}$"))
    expect(page.locator(".places .card")).to_have_count(1)
    expect(page.locator(".places .card")).to_have_accessible_name("2 of spades, Right")
    press(page, "Undo")
    tap(card(page, "D4"))
    expect(page.locator("[data-advice]")).to_have_attribute("data-advice", re.compile("^D"))
    expect(page.locator("button.card")).to_have_count(5)
    expect(page.locator(".panel section > *").first).to_have_class("reason")
    expect(page.get_by_text("The figures are estimates")).to_be_hidden()
    tap(page.get_by_text("The figures", exact=True))
    expect(page.get_by_text("The figures are estimates")).to_be_visible()
    expect(page.locator(".map")).to_have_count(4)
    for name in ("D5", "DQ", "DK"):
        tap(card(page, name))
        expect(page).to_have_url(re.compile(f"{name}$"))
    page.reload()
    expect(page.locator(".place.active")).to_contain_text("Partner took it")
    expect(page.locator(".counts")).to_have_text("Tricks We 1 They 0")


def game_where_passing_gives(mode):
    """Such a game, and South's black card."""
    for seed in count():
        computer_game = ComputerGame.start(game_named(), Level.EASY, seed)
        black = next(each for each in computer_game.round.deal[Seat.SOUTH] if not each.suit.is_red)
        if human_move(computer_game, black).round.contract.mode == mode:
            return computer_game, black


def play_tricks(page, tricks):
    for _ in range(tricks):
        expect(page.locator(".prompt")).to_contain_text("Your turn")
        before = held(page).count()
        tap(page.locator("button.card").first)
        expect(held(page)).to_have_count(before - 1)


@pytest.mark.parametrize("mode", first_in_every_run(["spel", "nollspel"]))
def test_a_whole_hand_is_played_across_a_reload_and_a_restart(page, server, mode):
    computer_game, black = game_where_passing_gives(mode)
    page.goto(saved_game(server, computer_game))
    page.get_by_label("Pace").select_option("instant")
    tap(card(page, black))
    expect(page.locator(".banner strong")).to_contain_text(mode.capitalize())
    play_tricks(page, 9)
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    before = page.locator(".felt").aria_snapshot()
    server.restart()
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    assert page.locator(".felt").aria_snapshot() == before
    press(page, "Last trick")
    expect(page.locator(".trick .card")).to_have_count(4)
    press(page, "Ask for a hint")
    expect(page.locator("button.card.best")).to_have_count(1)
    expect(page.locator(".panel section > *").first).to_have_class("reason")
    play_tricks(page, 4)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    with open(download.value.path(), "rb") as stream:
        (board,) = read_boards(stream)
    end = board.contract.position(board.deal, board.played)
    assert (end.is_over, end.mode) == (True, mode)
    ns, ew = end.tricks_won
    expect(page.locator(".sheet tr").nth(1)).to_contain_text(f"{ns}\N{EN DASH}{ew}")
    if mode == "spel":
        page.get_by_role("link", name="Review this hand").click()
        expect(page.locator(".tricks a")).to_have_count(52)


def test_a_rubber_starts_from_the_lobby_and_is_played_by_keyboard(page):
    page.goto("/")
    page.get_by_label("Game", exact=True).select_option("classic")
    page.get_by_role("button", name="Deal the cards").press("Enter")
    page.get_by_label("Pace").select_option("instant")
    expect(page.locator(".banner strong")).to_contain_text("Trumps")
    page.locator("button.card").first.focus()
    for left in (12, 11):
        expect(page.locator("button.card:focus")).to_have_count(1)
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        expect(held(page)).to_have_count(left)


def test_a_review_marks_the_costly_cards_and_a_click_opens_that_moment(page):
    page.goto("/#/review")
    page.set_input_files("input[type=file]", EXAMPLES / "spel.pbn")
    marked = page.locator(".chart a:has(.mark.mistake)").last
    expect(marked).to_have_accessible_name("East: 8 of diamonds. Mistake")
    marked.locator(".mark").click()
    expect(result(page)).to_be_visible()
    expect(card(page, "D8")).to_have_accessible_name(re.compile(r"East-West take \d+, as played$"))
    press(page, "Forward")
    expect(page.locator('.trick [data-card="D8"]')).to_be_visible()


def test_every_view_fits_a_phone_and_speaks_swedish(browser, server):
    views = {
        "play": "Ge korten",
        "analyse": "Slumpa en giv",
        f"analyse?deal={DEAL}": "Stick vid bästa spel",
        "hint": "Råd vid ett riktigt bord",
        f"hint?hand={SOUTH}&dealer=N&bids=red": "Höger: tryck på kortet som spelades.",
        f"review?deal={DEAL}&bids=C5 D3&played=D4 D5": "Omdöme",
    }
    with watched_page(browser, server.url, PHONE) as page:
        page.goto("/")
        press(page, "Svenska")
        for view, words in views.items():
            page.goto(f"/#/{view}")
            expect(page.locator("#view").get_by_text(words).first).to_be_visible()
            assert page.evaluate("() => document.documentElement.scrollWidth") == PHONE["width"]
        press(page, "Regler")
        expect(page.get_by_role("dialog")).to_contain_text("Ett svart kort är pass")


def test_cards_clicked_in_survive_a_reload(page):
    for view, name in (("analyse", "ace of spades, North"), ("hint", "ace of spades")):
        page.goto(f"/#/{view}")
        tap(card(page, "SA"))
        page.reload()
        expect(page.locator(".chosen")).to_have_accessible_name(name)


def test_editing_a_deal_keeps_its_mode_and_leader(page):
    page.goto(f"/#/analyse?deal={FINESSE}&mode=nollspel&leader=S")
    press(page, "Edit")
    press(page, "Analyse this deal")
    expect(page.get_by_label("Mode")).to_have_value("nollspel")
    expect(page.get_by_label("Leader")).to_have_value("S")


def test_a_new_game_fits_the_narrowest_phone_and_back_leads_to_the_lobby(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto("/")
    press(page, "Deal the cards")
    expect(held(page)).to_have_count(13)
    assert page.evaluate("() => document.documentElement.scrollWidth") == 320
    page.go_back()
    expect(page.locator(".say").get_by_text("Take a seat")).to_be_visible()


def test_signals_are_chosen_explained_and_kept(page):
    menu, panel = page.get_by_label("Signals", exact=True), page.locator(".panel")
    page.goto("/#/hint?picked=SK+S7+S2+HQ+H8+H4+H3+DJ+D9+D5+C8+C6+C3")
    menu.select_option("high")
    expect(panel).to_contain_text("A needlessly high small card asks for the suit")
    page.reload()
    with page.expect_request("**/api/seat") as asked:
        press(page, "Start")
    assert asked.value.post_data_json["signals"] == "high"
    press(page, "New hand")
    expect(menu).to_have_value("high")

    page.goto("/#/play?new=1")
    menu.select_option("low")
    page.get_by_label("Game", exact=True).select_option("batak")
    expect(menu).to_have_count(0)
    page.get_by_label("Game", exact=True).select_option("swedish")
    press(page, "Deal the cards")
    expect(page.get_by_label("Pace")).to_be_visible()
    page.reload()
    expect(panel).to_contain_text("The lowest card asks for the suit")

    page.goto("/#/review?deal=N:AQ... 43... 52... K6...&leader=S&played=S2+S6+SA&signals=low")
    expect(menu).to_have_value("low")
    with page.expect_request(lambda request: '"signals":"high"' in (request.post_data or "")):
        menu.select_option("high")
    expect(page).to_have_url(re.compile("signals=high"))
    expect(page.locator(".say")).to_contain_text("Cards that cost tricks: 1")
