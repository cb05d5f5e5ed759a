"""Practice, on a phone's screen, and its routes."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.cli.running import whist_json
from tests.cli.web.browsing import card, follow, press, settle, tap, values
from tests.cli.web.clients import answer, client_of, refusal
from tests.cli.web.test_page_sight import FAULTS_OF_LAYOUT

# As a link has them. These must open as the same puzzles in every later release.
FINESSE = "N:AQ.2.. 43.K.. 52.3.. K6.A.. leader=S mode=spel played=S2,S6"
ENTRY = "N:AQ9... .Q7.T. 6.84.. 7.A6.. leader=S mode=spel"
PHONE = {"width": 360, "height": 640}


def test_one_puzzle_is_solved_and_one_failed_on_a_phone(page):
    page.set_viewport_size(PHONE)
    say = page.locator(".say")
    page.goto(f"/#/practice?puzzle={quote(ENTRY)}")
    expect(say).to_contain_text("South to lead. Take all of the last three.")
    assert page.evaluate(FAULTS_OF_LAYOUT, ".fan") == []
    for name in ("S6", "SA", "SQ", "H4"):
        tap(card(page, name))
    expect(say).to_have_text("Solved.Streak: 1. Best: 1.")
    page.reload()
    expect(say).to_have_text("Solved.Streak: 1. Best: 1.")

    page.goto(f"/#/practice?puzzle={quote(FINESSE)}")
    tap(card(page, "SA"))
    expect(say).to_contain_text("you take 1 trick, and the aim is 2.")
    expect(page.locator(".felt .paper")).to_contain_text("Finesse: ")
    expect(page.locator(".trick [data-card=S3]")).to_be_visible()
    assert page.evaluate(FAULTS_OF_LAYOUT, ".bar .primary") == []
    press(page, "Try again")
    for name in ("SQ", "SA", "S5"):
        tap(card(page, name))
    expect(say).to_have_text("Solved.Streak: 0. Best: 1.")


def test_the_level_follows_the_results_and_a_new_puzzle_gets_a_link(page):
    page.goto(f"/#/practice?puzzle={quote(FINESSE)}")
    page.evaluate("""async () => {
      const icon = document.querySelector("[rel=icon]").href;
      const { countResult } = await import(new URL("views/practice/streak.js", icon));
      const results = [[1, 1], [1, 1], [1, 1], [2, 1], [2, 1], [5, 0], [3, 0]];
      results.forEach(([level, isSolved], position) => countResult({ position, level }, isSolved));
    }""")
    press(page, "Next puzzle")
    expect(page.locator(".say")).to_contain_text("South to")
    expect(page.locator(".banner")).to_contain_text("Level 2")
    expect(page.locator(".say")).to_contain_text("Streak: 0. Best: 5.")
    (puzzle,) = whist_json("puzzle --position", values(page)["puzzle"])["puzzles"]
    press(page, "Show the card")
    assert page.locator(".card.best").get_attribute("data-card") in puzzle["solution"]
    with page.expect_download() as saving:
        press(page, "Save picture")
    assert f"<title>{puzzle['task']} " in (picture := saving.value.path().read_text("utf-8"))
    assert puzzle["aim"].split("Take")[0].strip() in picture


def test_the_puzzle_of_the_day_comes_into_sight_and_the_menus_show_what_it_is(page):
    page.set_viewport_size(PHONE)
    found = {"position": FINESSE}
    page.route("**/api/puzzle", lambda route: route.fulfill(json=found))
    page.goto(f"/#/practice?mode=nollspel&level=5&puzzle={quote(ENTRY)}")
    press(page, "Puzzle of the day")
    expect(page.locator(".say")).to_contain_text("North to play")
    expect(page.locator(".banner")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Mode")).to_have_value("spel")
    level = page.get_by_label("Level").input_value()
    expect(page.locator(".banner")).to_contain_text(f"Level {level}")
    press(page, "Next puzzle")
    expect(page.get_by_label("Mode")).to_have_value("nollspel")


def test_a_review_leads_to_its_mistakes(page):
    page.goto("/#/review?deal=N:AQ.2.. 43.K.. 52.3.. K6.A..&leader=S&played=S2 S6 SA S3")
    follow(page, "Practise")
    expect(page.locator(".panel")).to_contain_text("Mistake 1 of 1: North went wrong")
    assert values(page)["puzzle"] == FINESSE
    settle(page)
    page.get_by_label("Mistakes by").select_option("W")
    expect(page.get_by_role("alert")).to_contain_text("No mistake here makes a puzzle.")


def test_the_routes_answer_as_the_command_does(tmp_path):
    with client_of(tmp_path) as client:
        printed = whist_json("puzzle --mode trumps --level 1 --seed 9")["puzzles"]
        assert [answer(client, "puzzle", mode="trumps", level=1, seed=9)] == printed
        printed = whist_json("puzzle --level 3 --seed 20260131")["puzzles"]
        assert [answer(client, "puzzle", day="2026-01-31")] == printed
        assert "1 to 5" in refusal(client.post("/api/puzzle", json={"level": 9}), 400)
        tried = client.post("/api/puzzle/attempt", json={"position": ENTRY, "cards": ["SA"]})
        assert "North holds that card" in refusal(tried, 400)
