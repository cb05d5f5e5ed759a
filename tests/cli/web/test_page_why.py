"""The page says why: of a card in Analyse, and of the costly cards in Review."""

import re

from playwright.sync_api import expect

from tests.cli.web.browsing import NO_ANSWER, card, connection, double_tap, press, tap, values
from tests.cli.web.records import FINESSE

# West has kept the king, so North's queen wins and the ace gives up a trick.
ENDING = f"deal={FINESSE}&leader=S"


def on_the_table(page):
    values(page)
    return page.locator(".trick .card").evaluate_all("(all) => all.map((c) => c.dataset.card)")


def test_a_card_is_explained_and_both_lines_are_stepped_through_with_the_position_kept(page):
    page.goto(f"/#/analyse?{ENDING}&played=S2 S6 SQ S3&at=2")
    before, say = values(page), page.locator(".say")
    press(page, "Why?")
    double_tap(card(page, "SA"))
    expect(say).to_have_text("A costs 1 trick: 1 for North-South, against 2 after Q.")
    expect(say.get_by_role("img").first).to_have_accessible_name("ace of spades")
    expect(page.locator(".theme")).to_have_text("finesse", ignore_case=True)
    assert on_the_table(page) == ["S2", "S6"]
    press(page, "Forward")
    assert on_the_table(page) == ["S2", "S6", "SA"]
    press(page, "After queen of spades")
    page.reload()
    assert on_the_table(page) == ["S2", "S6", "SQ"]
    tap(page.locator(".best-line .play").nth(3))
    expect(page.locator(".trick .winning")).to_have_attribute("data-card", "SA")

    press(page, "Svenska")
    expect(say).to_contain_text("E kostar 1 stick")
    expect(say.get_by_role("img")).to_have_count(2)
    press(page, "Stäng")
    assert values(page) == before
    expect(page.locator("[data-key=undo]")).to_be_disabled()
    tap(card(page, "SA"))
    assert values(page)["played"] == "S2 S6 SA"


def test_the_card_just_played_is_explained_also_after_a_cut_line_and_back_returns(page):
    page.goto(f"/#/analyse?{ENDING}&played=S2 S6 SQ")
    press(page, "Why?")
    with connection(page, "why", "cut"):
        press(page, "The last card: queen of spades")
        expect(page.get_by_role("alert")).to_contain_text(NO_ANSWER)
    press(page, "Try again")
    expect(page.locator(".say")).to_contain_text("No card is better than Q")
    assert on_the_table(page) == ["S2", "S6"]
    page.go_back()
    expect(card(page, "S3")).to_be_visible()


def test_a_review_opens_with_its_lesson_and_leads_to_the_explanation(page):
    page.goto(f"/#/review?{ENDING}&played=S2 S6 SA")
    expect(page.locator(".lessons:has(+ figure)")).to_contain_text(
        re.compile(r"^Trick 1: North A cost 1 trick\. Q was better\.Finesse")
    )
    expect(page.locator(".explained")).to_contain_text("finesses against West's K")
    tap(page.locator(".lessons a"))
    expect(page.locator(".segments button")).to_have_text(["After A", "After Q"])
    # In nollspel it is the queen that errs: after the ace, West's king has to win a trick.
    page.goto(f"/#/review?{ENDING}&played=S2 S6 SQ&mode=nollspel")
    expect(page.locator(".say")).to_contain_text("Cards that took extra tricks")
    expect(page.locator(".lessons")).to_contain_text("North Q took 1 extra trick")


def test_back_after_closing_returns_to_the_explanation_and_one_of_no_card_is_closed(page):
    page.goto(f"/#/analyse?{ENDING}&played=S2 S6")
    press(page, "Why?")
    tap(card(page, "SA"))
    press(page, "Close")
    tap(card(page, "SQ"))
    page.go_back()
    expect(page.locator(".say")).to_contain_text("A costs 1 trick")
    page.go_back()
    expect(page.locator("button.why")).to_be_visible()
    assert values(page)["played"] == "S2 S6 SQ"
    assert "why" not in values(page)
    page.goto(f"/#/analyse?{ENDING}&screen=why")
    expect(card(page, "S2")).to_be_visible()
