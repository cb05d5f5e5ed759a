"""Bridge and Batak on the page, in a real browser against a real server."""

import re

from playwright.sync_api import expect

from tests.cli.web.browsing import PHONE, card, choose, paste, press, saved_game, tap, watched_page
from tests.cli.web.records import BATAK, BRIDGE, DEAL, DUTIES, SOLID
from tests.computer_games import start
from whistsolver import Seat
from whistsolver.analysis.formats import read_boards


def test_a_bridge_contract_is_picked_from_the_table_and_stays_in_the_url(page):
    page.goto(f"/#/analyse?deal={SOLID}")
    choose(page, Game="bridge", Vulnerable="NS")
    expect(page.locator(".strains button")).to_have_count(20)
    expect(page.locator("[data-par]")).to_have_text("Par: North-South score 2210.")
    press(page, "North takes 13 in spades")
    expect(page.locator(".banner strong")).to_have_text("7 spades by North")
    tap(card(page, "HA"))
    expect(page.locator(".trick .card")).to_have_count(1)
    choose(page, Level="4", Doubled="X")
    page.reload()
    expect(page.locator("[data-score]")).to_have_text(
        "The contract is made with 3 over. North-South score 1390."
    )
    expect(page.locator(".trick .card")).to_have_count(1)


def test_batak_is_the_declarer_against_three_and_a_barred_card_is_explained(page):
    page.goto(f"/#/analyse?deal={DUTIES}")
    choose(page, Game="batak", Declarer="N")
    expect(page.locator("[data-result]")).to_have_text("Declarer 0, the other three 2")
    expect(page.locator(".panel")).to_contain_text("against the other three playing together")
    for name in ("H5", "H9"):
        tap(card(page, name))
    expect(card(page, "HK")).to_be_visible()
    tap(page.locator('[data-card="H2"]'))
    expect(page.locator(".say")).to_contain_text("cannot be played. Head the trick")
    tap(page.get_by_role("checkbox", name="Head the trick"))
    for name in ("H5", "H9", "H2"):
        tap(card(page, name))
    expect(page.locator(".duty")).to_contain_text("Must trump")


def test_a_bridge_file_is_reviewed_with_its_auction_and_claim(page):
    paste(page, "review", BRIDGE)
    expect(page.get_by_role("button", name="Board 2")).to_be_disabled()
    expect(page.locator(".boards li").last).to_contain_text("Passed out")
    press(page, "Board 1")
    expect(page.get_by_text("As claimed,").locator("..")).to_contain_text("score 1190")
    expect(page.locator(".auction td").nth(1)).to_have_text("X")
    page.locator(".tricks a").last.click()
    expect(page.locator(".banner strong")).to_have_text("4 spades doubled by North")
    expect(page.get_by_label("Vulnerable")).to_have_value("NS")
    expect(card(page, "S2")).to_be_visible()


def test_a_batak_record_opens_in_analyse_with_its_rules(page):
    paste(page, "review", BATAK)
    expect(page.locator("figcaption")).to_contain_text("The declarer's tricks")
    page.locator(".tricks a").nth(1).click()
    expect(page.locator(".plate.active")).to_contain_text("West")
    expect(page.get_by_label("Bid", exact=True)).to_have_value("7")
    expect(page.get_by_label("Must trump")).not_to_be_checked()


def test_a_hand_of_batak_is_bid_and_played_across_a_reload(page, server):
    computer_game = next(s for seed in range(99) if (s := start("batak", seed=seed)).legal_calls)
    held = page.locator(".fan .card")
    page.goto(saved_game(server, computer_game))
    page.get_by_label("Pace").select_option("instant")
    expect(page.locator("[data-call]")).to_have_text(["Pass", *map(str, range(5, 14))])
    press(page, "Ask for a hint")
    expect(page.locator("[data-call].advised")).to_have_count(1)
    page.get_by_role("button", name=re.compile("12$")).press("Enter")
    expect(page.locator(".prompt")).to_contain_text("Name trumps")
    page.reload()
    press(page, "hearts")
    expect(page.locator(".banner strong")).to_have_text("You declare 12 in hearts")
    expect(page.locator(".seat-S .tally")).to_have_text("0 of 12")
    for left in reversed(range(13)):
        tap(page.locator("button.card").first)
        expect(held).to_have_count(left)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    with open(download.value.path(), "rb") as stream:
        (board,) = read_boards(stream)
    taken = board.contract.position(board.deal, board.played).tricks_by_seat
    others = [taken.of(seat) or -12 for seat in (Seat.EAST, Seat.NORTH, Seat.WEST)]
    expect(page.locator(".sheet tr").nth(1).locator("td")).to_have_text(
        [str(points).replace("-", "\N{MINUS SIGN}") for points in (-12, *others)]
    )
    expect(page.locator(".sheet .note")).to_have_text(f"down {12 - taken.S}")


def test_each_view_offers_only_the_games_that_it_can_do(page):
    games = page.get_by_label("Game", exact=True).locator("option")
    page.goto("/#/hint?game=bridge")
    expect(games).to_have_text(["Swedish whist", "Classic whist"])
    page.goto("/#/play?new=1")
    expect(games).to_have_text(["Swedish whist", "A rubber of classic whist", "Batak"])
    choose(page, Game="batak")
    page.get_by_label("Game to").fill("21")
    press(page, "Deal the cards")
    expect(page.locator(".sheet .total")).to_contain_text("Game to 21")


def test_both_games_fit_the_narrowest_phone_and_speak_swedish(browser, server):
    views = {
        f"analyse?deal={SOLID}&game=bridge&bids=1S X AP": "1 spader dubbelt av Nord",
        f"analyse?deal={DEAL}&game=batak&bidder=N&contract=6C": "Nord spelar 6 i klöver",
    }
    with watched_page(browser, server.url, PHONE | {"width": 320}) as page:
        page.goto("/")
        press(page, "Svenska")
        for view, words in views.items():
            page.goto(f"/#/{view}")
            expect(page.locator(".banner strong")).to_have_text(words)
            assert page.evaluate("() => document.documentElement.scrollWidth") == 320
        press(page, "Regler")
        expect(page.get_by_role("dialog")).to_contain_text("turen går motsols")


def test_the_review_of_batak_cut_short_scores_every_seat_after_a_reload(page):
    record = BATAK.replace("[Play", '[Result "7"]\n[Tricks "N 7 E 3 S 3 W 0"]\n[Play')
    page.goto("/#/review")
    page.get_by_label("Paste a deal").fill(
        record.replace(SOLID, DEAL).replace("S2 H2 D2 C2", "CK C5 CA C4")
    )
    press(page, "Read the text")
    # The declarer makes the 7 bid, and West, with no trick, loses as much.
    scores = page.get_by_text("Points: North 7, East 3, South 3, West \N{MINUS SIGN}7.")
    expect(scores).to_be_visible()
    page.reload()
    expect(scores).to_be_visible()
