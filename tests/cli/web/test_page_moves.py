"""One tap is one move, on any connection and however the page is tapped."""

from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from tests.cli.web.browsing import (
    NO_ANSWER,
    SEED,
    WAITING,
    card,
    choose,
    connection,
    double_tap,
    open_file,
    press,
    saved_game,
    settle,
    tap,
    values,
)
from tests.cli.web.records import CLUB_NIGHT, DEAL, FINESSE, SOUTH
from tests.computer_games import auction, south_to_lead, start
from tests.long_tests import first_in_every_run
from whistsolver import Seat

PHONE = {"width": 360, "height": 640}
HINT = f"/#/hint?hand={SOUTH}&dealer=N&bids=C5 D3"


@pytest.fixture
def page(page, first_tab):
    page.set_viewport_size(PHONE)
    first_tab.evaluate("localStorage.setItem('pace', 'instant')")
    return page


def souths_turn(server):
    return saved_game(server, south_to_lead())


def on_the_server(page):
    return page.request.get(f"/api/play/{values(page)['id']}").json()


def test_a_double_tap_plays_one_card_and_makes_one_bid(page, server):
    page.goto(souths_turn(server))
    double_tap(page.locator("button.card").first)
    assert len(on_the_server(page)["hand"]) == 12

    # The others have passed, so the suits come up under the finger at once.
    page.goto(saved_game(server, auction("pass", "pass", "pass", dealer=Seat.SOUTH)))
    expect(page.locator("[data-call]")).to_have_count(10)
    double_tap(page.locator("[data-call='7']"))
    state = on_the_server(page)
    assert (state["calls"][-1]["call"], state["legal_calls"]) == ("7", [*"SHDC"])


def test_a_double_tap_enters_one_card_in_hint_and_undo_stays_in_its_place(page):
    page.goto(f"/#/hint?picked={SOUTH[3:]}&dealer=N&bids=C5 D3")
    card(page, "SJ").dblclick()
    undo = page.get_by_role("button", name="Undo")
    place = undo.bounding_box()
    press(page, "Start")
    double_tap(card(page, "SA"))
    assert (values(page)["played"], undo.bounding_box()) == ("SA", place)
    tap(card(page, "S4"))
    assert (values(page)["played"], undo.bounding_box()) == ("SA S4", place)
    undo.dblclick()
    assert "played" not in values(page)


@pytest.mark.parametrize(
    ("address", "route"), [(HINT, "seat"), (f"/#/analyse?deal={DEAL}", "position")]
)
def test_a_tap_shows_on_a_slow_line_and_counts_once_on_a_cut_one(page, address, route):
    page.goto(address)
    say = page.locator(".say")
    settle(page)
    with connection(page, route, "slow"):
        card(page, "H3").click()
        expect(page.locator(".pending")).to_have_attribute("data-card", "H3")
        expect(say).to_contain_text("is on its way")
        card(page, "SA").click()
        expect(say).to_contain_text("was not counted")
    assert values(page)["played"] == "H3"
    with connection(page, route, "cut"):
        for _ in range(2):
            tap(card(page, "H2"))
            expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
        expect(say).to_contain_text("is waiting to be sent")
        settle(page)
    tap(card(page, "H2"))
    expect(page.locator(":is(.trick, .places) .card")).to_have_count(2)
    assert values(page)["played"] == "H3 H2"


def test_a_typed_hand_that_is_being_read_outlasts_the_choice_of_a_dealer(page):
    page.goto("/#/hint")
    page.get_by_label("Or type your hand").fill(SOUTH)
    with connection(page, "cards", "slow"):
        press(page, "Read the text")
        page.get_by_label("Dealer").select_option("W")
    expect(page.locator(".chosen")).to_have_count(13)
    assert values(page)["dealer"] == "W"


def test_a_link_with_a_card_played_twice_is_mended_by_the_next_tap(page):
    page.goto(f"/#/analyse?deal={FINESSE}&leader=N&played=H2+H2")
    expect(page.get_by_role("alert")).to_contain_text("already been played")
    tap(card(page, "H3"))
    assert values(page)["played"] == "H2 H3"


@pytest.mark.parametrize("fault", ["cut", "unanswered"])
def test_a_move_in_play_is_made_once_however_it_is_tried_again(page, server, fault):
    page.goto(souths_turn(server))
    for left, again in [(12, lambda: press(page, "Try again")), (11, page.reload)]:
        expect(page.locator(".prompt")).to_contain_text("Your turn")
        with connection(page, "play/*/move", fault):
            tap(page.locator("button.card").first)
            expect(page.get_by_role("alert")).to_contain_text("is waiting to be sent")
        page.refusals.append(f"/api/play/{values(page)['id']}/move")
        again()
        expect(page.locator(".fan .card")).to_have_count(left)
        expect(page.locator(".prompt")).to_contain_text("Your turn")
        assert len(on_the_server(page)["hand"]) == left


def test_a_request_that_hangs_can_be_sent_again_and_deals_one_game(page):
    page.goto("/")
    choose(page, Opponents="easy")
    expect(page.locator(".say")).to_have_text("Take a seat")
    before = len(page.request.get("/api/play").json()["games"])
    with connection(page, "play", "unanswered"):
        press(page, "Deal the cards")
        expect(page.get_by_role("alert")).to_contain_text(NO_ANSWER)
    with connection(page, "play", "slow"):
        press(page, "Try again")
        expect(page.locator(".say")).to_contain_text(WAITING)
        page.get_by_role("button", name="Try again").press("Enter")
    expect(page.locator(".fan .card")).to_have_count(13)
    assert len(page.request.get("/api/play").json()["games"]) == before + 1


def test_advice_that_failed_holds_up_no_card_and_comes_when_the_line_is_back(page):
    with connection(page, "hint", "cut"):
        page.goto(f"{HINT}&played=D4")
        expect(page.get_by_role("alert")).to_contain_text(NO_ANSWER)
        tap(card(page, "D5"))
        press(page, "Undo")
        expect(page.get_by_role("alert")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("[data-advice]")).to_be_visible()


# These say only how the work is looked at.
LOOKING = {"screen", "at", "fix", "seat", "group", "table", "why", "after", "step"}
CARDS_SHOWN = """() => [...document.querySelectorAll(".felt [data-card], .felt .holdings, .boards")]
  .map((each) => each.dataset.card ?? each.children.length)"""
# Left out are those that go on by themselves or by chance, those that refuse an empty text, the
# look at the last trick, which a reload ends, and the removal of a game, which is meant to lose it.
CONTROLS = """:is(.felt, .actions, .panel) :is(button:enabled, a.play, .unfinished a):not(
  [data-key=best], [data-key='Deal at random'], [data-key='Ask for a hint'], [type=submit],
  .unfinished button, [data-key='Read the text'], [data-key='Last trick']):visible"""


class Tapper:
    """Taps at random in one view, and remembers all that it has seen entered."""

    def __init__(self, page, view, seed):
        self.page, self.view, self.random, self.seen = page, view, Random(seed), []

    def entered(self):
        found = {key: text for key, text in values(self.page).items() if key not in LOOKING}
        if "id" in found:
            self.page.wait_for_selector("button.card, .bid, .actions .primary")
            return {"id": found["id"], "hand": on_the_server(self.page)["hand"]}
        return found

    def come_back(self):
        if self.page.url == "about:blank":
            self.page.go_forward()
        if f"#/{self.view}" not in self.page.evaluate("location.hash"):
            tap(self.page.locator(f"nav a[href='#/{self.view}']"))

    def tap_something(self, how=tap):
        cards, controls = self.page.locator("button.card"), self.page.locator(CONTROLS)
        among = cards if cards.count() and self.random.random() < 0.6 else controls
        before = self.entered()
        how(among.nth(self.random.randrange(among.count())))
        self.come_back()
        if among is cards:
            assert (
                abs(count_cards(self.entered()) - count_cards(before)) <= 1
                or "record" in self.entered()
            )

    def tap_twice(self):
        self.tap_something(double_tap)

    def tap_on_a_cut_line(self):
        def cut_tap(locator):
            with connection(self.page, "**", "cut"):
                tap(locator)
                settle(self.page)
            self.page.reload()

        self.tap_something(cut_tap)

    def go_back(self):
        self.page.go_back()

    def change_nothing(self):
        page, before = self.page, (self.entered(), self.page.evaluate(CARDS_SHOWN))
        undo, redo = (page.locator(f"[data-key={name}]") for name in ("undo", "redo"))
        steps = self.random.choice(
            [
                [page.reload],
                [lambda: tap(page.locator("nav a:not([aria-current])").last), self.come_back],
                [page.go_back, page.go_forward],
                [lambda: press(page, "Svenska"), lambda: press(page, "English")],
                [lambda: tap(undo), lambda: tap(redo)] if undo.is_enabled() else [page.reload],
            ]
        )
        for step in steps:
            step()
        assert (self.entered(), page.evaluate(CARDS_SHOWN)) == before

    def run(self, steps):
        actions = [
            self.tap_something,
            self.tap_twice,
            self.tap_on_a_cut_line,
            self.go_back,
            self.change_nothing,
        ]
        for action in self.random.choices(actions, [8, 5, 1, 2, 5], k=steps):
            self.seen.append(self.entered())
            action()
            self.come_back()

    def all_that_undo_and_redo_reach(self):
        found = []
        for name in ("redo", "undo"):
            step = self.page.locator(f"[data-key={name}]")
            while found.append(self.entered()) or step.is_enabled():
                step.dispatch_event("click")
        return found


def seed_new_games(page, server):
    """The server deals at random, unless it finds that the game asked for is already there."""
    seeds = count(1000 * SEED)

    def deal(route):
        if asked := route.request.post_data_json:
            game = start(asked["game"], asked["rules"], next(seeds), asked["level"])
            saved_game(server, game, asked["id"])
        route.fallback()

    page.route("**/api/play", deal)
    for earlier in server.folder.glob("*.pbn"):
        earlier.unlink()


def count_cards(entered):
    lists = (entered.get(name, "") for name in ("hand", "bids", "played", *"NESW"))
    return sum(len(each.split() if isinstance(each, str) else each) for each in lists)


@pytest.mark.parametrize("steps", first_in_every_run([10, 40]))
@pytest.mark.parametrize("view", ["hint", "play", "analyse", "review"])
def test_random_taps_lose_nothing_and_lead_only_where_a_reload_can_follow(
    page, server, view, steps
):
    """Any answer of 4xx fails it too, as it does every test of the page."""
    seed_new_games(page, server)
    starts = {"play": souths_turn(server), "hint": f"/#/hint?picked={SOUTH}&dealer=N&bids=red"}
    page.goto(starts.get(view, f"/#/{view}"))
    if view == "hint":
        press(page, "Start")
    elif view != "play":
        open_file(page, CLUB_NIGHT)
        press(page, "Board 2")
    tapper = Tapper(page, view, seed=SEED)
    tapper.run(steps)
    assert len({str(each) for each in tapper.seen}) >= max(steps // 10, 2)
    if view == "play":
        listed = {game["id"] for game in page.request.get("/api/play").json()["games"]}
        assert {each["id"] for each in tapper.seen if "id" in each} <= listed
    else:
        page.reload()
        reached = tapper.all_that_undo_and_redo_reach()
        assert [each for each in tapper.seen if each not in reached] == []
