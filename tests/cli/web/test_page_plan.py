"""In Analyse, a hint for the player to move, with a plan that is followed on the table."""

from playwright.sync_api import expect

from tests.cli.web.browsing import card, press, tap, values
from tests.cli.web.clients import answer, client_of, refusal

# South has taken nine tricks in 7NT. The last four hang on finding the queen of spades.
DEAL = "N:KT9.432.5432.432 654.765.876.8765 AJ32.AKQ.AKQ.AKQ Q87.JT98.JT9.JT9"
PLAYED = (
    "H9 H2 H5 HA HK H8 H3 H6 HQ HT H4 H7 DA D9 D2 D6 DK DT D3 D7 DQ DJ D4 D8 "
    "CA C9 C2 C5 CK CT C3 C6 CQ CJ C4 C7"
)
MOMENT = {"game": "bridge", "contract": "7NT", "bidder": "S", "played": PLAYED.split()}


def test_the_hint_is_the_same_wherever_the_hidden_queen_lies(tmp_path):
    moved = DEAL.replace("654.", "Q54.").replace("Q87.", "876.")
    with client_of(tmp_path) as client:
        one, other = (answer(client, "position/hint", deal=d, **MOMENT) for d in (DEAL, moved))
        unbid = client.post("/api/position/hint", json={"deal": DEAL, "game": "bridge"})
    assert (one["cards"], one["plan"]) == (other["cards"], other["plan"])
    assert 0.5 <= one["cards"][one["best"]]["win"] < 0.9
    assert one["cards"]["S2"]["win_seeing"] == 1
    assert one["plan"]["tree"]["card"] == one["best"]
    assert "needs a whole deal, and bids or a contract" in refusal(unbid, 400)


def test_a_declarers_plan_is_followed_card_by_card_with_the_defenders_hands_hidden(page):
    page.goto(f"/#/analyse?deal={DEAL}&game=bridge&contract=7NT&bidder=S&played={PLAYED}")
    before, say, offered = values(page), page.locator(".say"), page.locator("button.card")
    press(page, "Hint for South, without peeking")
    expect(page.locator(".panel")).to_contain_text("The plan:")
    expect(page.locator(".panel")).to_contain_text("You have to guess")
    expect(page.locator(".holdings")).to_have_count(2)
    tap(card(page, page.locator("[data-advice]").get_attribute("data-advice")))
    expect(say).to_contain_text("West: tap the card played.")
    # The small spades are one branch, and East holds this one in the deal.
    tap(card(page, "S5"))
    expect(say).to_contain_text("North plays")
    tap(offered)
    expect(say).to_contain_text("East: tap the card played.")
    expect(card(page, "S5")).to_have_count(0)
    for name in ("S8", "S7", "S6", "S4"):
        expect(card(page, name)).to_be_visible()
    tap(card(page, "S4"))
    expect(page.locator(".counts")).to_contain_text("10")
    press(page, "Back")
    expect(page.locator(".trick .card")).to_have_count(3)
    press(page, "Close")
    assert values(page) == before
    expect(page.locator(".holdings")).to_have_count(4)
