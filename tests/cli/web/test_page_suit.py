from playwright.sync_api import expect

from tests.cli.web.browsing import choose, press, tap, values
from tests.cli.web.test_page_sight import FAULTS_OF_LAYOUT


def test_tapped_holdings_get_their_chances_and_lines(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/#/suit")
    for seat, card in [("South", "SA"), ("North", "SA"), ("North", "SQ"), ("South", "Sx")]:
        tap(page.get_by_role("group", name=seat).locator(f"[data-card={card}]"))
    tap(page.get_by_role("group", name="South").locator("[data-card=Sx]"))
    expect(page.locator(".say")).to_have_text("2 tricks: 50% · 1 trick: 100%")
    expect(page.locator(".panel")).to_contain_text("Lead low to the queen.")
    assert values(page) == {"north": "AQ", "south": "xx"}
    choose(page, West="12", East="4")
    expect(page.locator(".say")).to_contain_text("2 tricks: 75%")
    assert page.evaluate(FAULTS_OF_LAYOUT, ".deck") == []
    press(page, "Svenska")
    expect(page.locator(".panel")).to_contain_text("Spela lågt mot damen.")
    assert page.evaluate(FAULTS_OF_LAYOUT, ".deck") == []
