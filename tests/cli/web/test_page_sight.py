"""What matters on the page is in sight, readable and right."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.cli.web.browsing import (
    FAULT,
    card,
    choose,
    follow,
    open_file,
    paste,
    press,
    saved_game,
    settle,
    tap,
    tap_cards,
)
from tests.cli.web.records import CLUB_NIGHT, DEAL, FINESSE, SOLID, SOLID_PLAY, SOUTH
from tests.computer_games import auction, south_to_lead, start
from tests.long_tests import first_in_every_run
from tests.paths import ROOT
from tests.site.hosting import ON_THE_SITE
from whistsolver import Card, Deal, Seat
from whistsolver.analysis.play.computer_game import Round

SIZES = [(360, 640), (844, 340), (1366, 630)]
HINT = f"/#/hint?hand={SOUTH}&dealer=N"
FAULTS_OF_LAYOUT = """(wanted) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isInSight = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]]
      .every((point) => element.contains(document.elementFromPoint(...point)));
  };
  const isSmall = (element) => Math.min(element.offsetWidth, element.offsetHeight) < 44;
  const spills = (element) => element.scrollWidth > element.clientWidth + 1;
  const named = (fault, elements) => elements.map((each) => `${fault}: ${each.textContent}`);
  const main = "button.card, .bid, .bar .button, .say p, .counts, .holdings, .board-bar, nav a";
  const boxes = "body, nav, .stage, .felt, .panel, .card, .badge, .place";
  return [
    ...named("hidden", [...all(main), all(wanted)[0]].filter((each) => !isInSight(each))),
    ...named("small", all("button.card, .bid, .bar .button").filter(isSmall)),
    ...named("spills", all(boxes).filter(spills)),
  ];
}"""
CONTRAST = """(element) => {
  const light = (colour) => colour.match(/\\d+/g).slice(0, 3)
    .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
  for (let each = element; each; each = each.parentElement)
    if (getComputedStyle(each).opacity < 1) return 0;
  return light(getComputedStyle(element.closest(".panel")).backgroundColor) /
    light(getComputedStyle(element).color);
}"""


@pytest.mark.parametrize("language", first_in_every_run(["sv", "en"]))
def test_what_matters_is_in_sight_and_large_enough_at_three_sizes(page, server, language):
    page.refusals.append("/api/seat")
    page.add_init_script(f"localStorage.setItem('language', '{language}')")

    def check(wanted):
        page.wait_for_selector(wanted)
        settle(page)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FAULTS_OF_LAYOUT, wanted) == [], (page.url, width)

    for address, wanted in {
        "/#/play?new=1": ".bar .primary",
        saved_game(server, south_to_lead()): ".counts",
        saved_game(server, auction()): ".bid",
        "/#/hint?picked=SA Sx HT HJ": ".badge",
        f"{HINT}&us=10&them=11": "[data-advice]",
        f"{HINT}&game=classic&us=3&them=5&bids=HA&played=D4 DJ DQ DK": ".place.active",
        f"{HINT}&us=13": ".problem",
        "/#/analyse?N=SA HT HJ": ".badge",
        f"/#/analyse?deal={SOLID}&game=bridge&contract=7S&bidder=N": ".best .badge",
        "/#/practice?seed=1&level=5&mode=trumps": ".fan",
    }.items():
        page.goto(address)
        check(wanted)
    page.goto("/#/review")
    check("label.button")
    open_file(page, CLUB_NIGHT)
    check(".boards li")
    tap(page.locator(".boards button").nth(2))
    check(".chart")
    tap(page.locator(".play").first)
    check(".recorded")
    tap(page.locator("button.card:not(.recorded)").first)
    check(".table > .button")
    tap(page.locator("button.why"))
    check(".why[aria-pressed=true]")
    page.goto(f"/#/analyse?deal={FINESSE}&leader=S&played=S2 S6&screen=why&why=SA")
    check(".theme")
    page.goto(f"/#/review?deal={FINESSE}&leader=S&played=S2 S6 SA")
    check(".lessons h2")
    page.goto(f"/#/review?deal={FINESSE}&leader=S")
    check(".typed-play input")


def test_the_cards_ahead_are_readable_and_a_screen_reader_hears_suits(page):
    page.goto(f"/#/analyse?deal={FINESSE}&leader=S&played=S2 S6 SQ S3 H2&at=2")
    assert page.locator(".ahead .chip.red").evaluate(CONTRAST) >= 4.5
    expect(page.locator("#announcer")).to_contain_text("Best: queen of spades")
    expect(page.locator(".counts")).to_have_text("Tricks North-South 0 East-West 0")
    expect(page.get_by_role("group", name="West")).to_match_aria_snapshot('- img "king of spades"')
    page.goto(f"{HINT}&bids=C5 D3&played=D4")
    expect(page.locator("#announcer")).to_contain_text(re.compile(r"Play \w+ of diamonds"))


def test_the_map_of_missing_cards_follows_every_card(page):
    page.goto(f"{HINT}&bids=C5 D3&played=D4 D5")
    lefts_diamonds = page.locator(".map").nth(2).locator("tr").nth(1).locator("td")
    expect(lefts_diamonds.first).to_have_text(re.compile(r"\d"))
    tap_cards(page, "C4")
    expect(lefts_diamonds).to_have_text(["·"] * 7)


def test_a_text_that_reads_in_two_ways_is_read_in_the_pages_language(page):
    page.refusals += ["/api/cards", "/api/read?use_columns=true&lang="]
    page.goto("/#/hint")
    # To a Swede this is the queen of spades. In English the D starts the diamonds.
    page.get_by_label("Or type your hand").fill("♠K D 2")
    press(page, "Read the text")
    expect(card(page, "D2")).to_have_attribute("aria-pressed", "true")
    press(page, "Svenska")
    press(page, "Läs texten")
    expect(card(page, "SQ")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_editor_says_why_its_button_is_grey_and_that_an_ending_will_do(page):
    page.goto("/#/analyse?N=SA&E=SK&S=SQ&seat=W")
    expect(page.get_by_role("button", name="Analyse this deal")).to_be_disabled()
    expect(page.locator(".say")).to_contain_text(
        "equally long.N 1, E 1, S 1, W 0. An ending will do"
    )
    tap(card(page, "SJ"))
    expect(page.locator(".say")).to_have_text("An ending, with 1 in each hand.")


def test_a_review_marks_the_costliest_card_and_judges_the_bids(page):
    paste(page, "review", (ROOT / "cli" / "examples" / "spel.pbn").read_text())
    expect(page.locator(".findings .costliest")).to_contain_text("costs 2 tricks")
    expect(page.locator(".play.costliest")).to_have_accessible_name(
        re.compile("East 8 of diamonds")
    )
    # With best play South's side takes 4 tricks, and a beaten spel gives away 2 for each over six.
    expect(page.locator(".bids .costly")).to_contain_text(
        re.compile("South: red.*red\\s\N{MINUS SIGN}6")
    )


def test_the_review_of_a_hand_with_honours_scores_as_the_sheet_does(page, server):
    game = start("classic", "game-to=12 honours=yes")
    rules, played = game.game, tuple(map(Card.parse, SOLID_PLAY))
    deal = Deal.parse(SOLID)
    # East deals next, and South leads trumps throughout.
    second = tuple(Card.parse(suit + rank) for rank in "23456789TJQKA" for suit in "DCSH")
    hands = [
        Round(Seat.NORTH, deal).settled(rules, "D").with_play(played),
        Round(Seat.EAST, deal).settled(rules, "D").with_play(second),
    ]
    page.goto(saved_game(server, replace(game, rounds=tuple(hands))))
    # Seven odd tricks and four honours make 11, and one point from game honours do not count.
    expect(page.locator(".sheet tr:has(a) td:nth-child(3)")).to_have_text(["11", "7"])
    follow(page, "Review this hand")
    expect(page.get_by_text("As played,").locator("..")).to_contain_text("North-South score 7.")
    tap(page.locator(".play").last)
    expect(page.locator("[data-score]")).to_have_text("North-South score 7.")


def test_the_form_and_the_rules_tell_the_house_rules_in_force(page):
    page.goto("/")
    choose(page, Game="classic")
    tap(page.get_by_text("House rules"))
    choose(page, Book="8", Honours="yes")
    expect(page.get_by_label("Game to")).to_have_value("5")
    for address, sentences in {
        None: ["Each trick over 8 scores 1. A game is 5 points", "all four scores 4"],
        f"/#/analyse?deal={DEAL}&rules=minnesota defeat-rate=1 game-to=7": [
            "A red card passes. The first black one",
            "In spel the bidder's right leads",
            "the other side scores 1 for each",
            "The first side to 7 points",
        ],
        "/#/analyse?game=batak&rules=must-trump=no": ["If you cannot follow suit, play any card."],
    }.items():
        if address:
            page.goto(address)
        press(page, "Rules")
        for sentence in sentences:
            expect(page.get_by_role("dialog")).to_contain_text(sentence)
        press(page, "Close")


@pytest.mark.skipif(ON_THE_SITE, reason="it is about whist serve --lan, and the site has no server")
def test_the_page_on_a_computer_tells_how_to_get_it_onto_a_phone(page):
    page.goto("/")
    press(page, "On a phone")
    expect(page.get_by_role("dialog")).to_contain_text("start it with whist serve --lan")
    press(page, "Close")
    link, rows = "http://192.0.2.1:8013/?key=abc", ["110", "001", "000"]
    answer = {"on": True, "link": link, "other_links": [], "qr": rows}
    page.route("**/api/lan", lambda route: route.fulfill(json=answer))
    press(page, "On a phone")
    expect(page.get_by_role("dialog")).to_contain_text(link)
    drawn = page.locator(".qr path").evaluate("""(path) => [0.5, 1.5, 2.5].map((y) =>
      [0.5, 1.5, 2.5].map((x) => Number(path.isPointInFill(new DOMPoint(x, y)))).join(""))""")
    assert drawn == rows


def test_the_tabs_stay_apart_and_in_sight_with_large_text(page):
    page.add_init_script("localStorage.setItem('language', 'sv')")
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/#/review")
    settle(page)
    for size in ("20px", "24px", "32px"):
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", size)
        assert page.evaluate(FAULTS_OF_LAYOUT, ".extras button:last-child") == [], size


def test_a_failure_is_told_in_words_and_never_by_its_code(page):
    page.refusals += ["/api/position", "/api/random"]
    page.route("**/api/random", lambda route: route.fulfill(status=500, body="Internal Error"))
    page.goto("/#/analyse")
    press(page, "Deal at random")
    expect(page.get_by_role("alert")).to_contain_text(FAULT)
    page.goto(f"/#/analyse?deal={FINESSE}&result=many")
    expect(page.get_by_role("alert")).to_have_text(
        "Something in the link or the form cannot be used. The value is of the wrong kind."
    )
    press(page, "Svenska")
    expect(page.get_by_role("alert")).to_contain_text("Något i länken")
