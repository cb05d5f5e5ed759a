"""Hint speaks of the table and the hand as the player has them."""

import re

from playwright.sync_api import expect

from tests.cli.web.browsing import choose, press, tap, values
from tests.cli.web.records import SOUTH
from tests.cli.web.test_page_sight import FAULTS_OF_LAYOUT, SIZES

HINT = f"/#/hint?hand={SOUTH}&dealer=N&bids=C5 D3"


def test_the_score_sheet_is_cleared_with_its_score_and_undo_brings_it_back(page):
    page.goto("/#/hint?game=classic&sheet=5-0-game 0-2&games=1-0&us=0&them=2")
    press(page, "Clear the score sheet")
    assert values(page) == {"game": "classic", "screen": "entry"}
    expect(page.locator(".sheet")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".sheet tr")).to_have_count(3)


def test_advice_for_an_x_names_and_marks_no_card_that_was_only_chosen_for_it(page):
    page.goto("/#/hint?hand=SA SK SQ SJ HA HK HQ Dx Dx CA CK CQ CJ&dealer=N&bids=C5 HA&played=DA")
    expect(page.locator("[data-advice] .chip")).to_have_accessible_name("a small card in diamonds")
    expect(page.locator(".bars th .chip")).to_have_text(["x", "x"])
    expect(page.locator(".card.best")).to_have_count(0)
    assert not {"2", "3"} & {*page.locator(".reason .chip").all_text_contents()}
    page.goto("/#/hint?hand=Sx Sx Sx Hx Hx Hx Dx Dx Dx Cx Cx Cx Cx")
    expect(page.locator("[data-advice] .chip")).to_have_text("x")


def test_reasons_and_greyed_cards_name_the_seats_as_the_table_does(page):
    page.goto(f"{HINT}&played=D4 D5 C4 DK CK")
    tap(page.locator(".card.barred[data-card=SJ]"))
    expect(page.locator(".remark")).to_contain_text(re.compile("Right.*your hand holds"))
    page.goto(f"{HINT}&played=D4 D5 C4 DK DQ D8")
    for language, seats in [
        ("Svenska", "Left|Partner|Right"),
        ("English", "Vänster|Partner|Höger"),
    ]:
        reasons = page.locator(".panel section:has(.reason)")
        expect(reasons).to_contain_text(re.compile(seats))
        expect(reasons).not_to_contain_text(re.compile("North|East|South|West|Nord|Öst|Syd|Väst"))
        press(page, language)


def test_the_mode_of_an_ending_is_in_sight_with_the_cards(page):
    page.goto("/#/hint?ending=1&left=SA SK")
    choose(page, Mode="nollspel")
    assert values(page)["bidder"] == "nollspel"
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(FAULTS_OF_LAYOUT, ".felt select") == [], width
