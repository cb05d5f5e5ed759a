import re

from playwright.sync_api import expect

from tests.cli.web.browsing import card, press, values


def test_the_xs_of_an_open_deal_stay_xs_also_through_the_editor(page):
    deal = "N:Axx... Kxx... QJx... T98..."
    page.goto(f"/#/analyse?deal={deal}&leader=N")
    expect(page.locator(".seat-E .holdings")).to_have_text("Kxx")
    expect(card(page, "S5")).to_have_attribute("aria-label", re.compile("chosen for an x"))
    press(page, "Edit")
    press(page, "Analyse this deal")
    expect(page.locator(".seat-N .holdings")).to_have_text("Axx")
    assert values(page)["deal"] == deal
