"""What only the site does: loading, working offline, keeping games, and new versions."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.cli.running import whist
from tests.cli.web.browsing import (
    card,
    follow,
    open_file,
    press,
    saved_game,
    tap,
    tap_cards,
    values,
    watched_tab,
)
from tests.cli.web.records import SOLID
from tests.cli.web.test_page import SOUTH, game_where_passing_gives, play_tricks
from tests.computer_games import south_to_lead
from tests.site.hosting import SITE
from whistsolver.analysis.bench.hard import HARD_DEALS
from whistsolver.analysis.formats import read_boards
from whistsolver.analysis.play.saved_game import read_computer_game, saved_text

ENDING = {"deal": "N:4.KJ6.7. ..6.A763 3.Q.5.K8 8.4.AJT.", "leader": "N", "mode": "nollspel"}
ENDLESS = {"deal": HARD_DEALS[0], "leader": "N", "mode": "nollspel"}
# The workers, where a test can get at them.
LIST_WORKERS = """
window.workers = [];
window.Worker = class extends Worker {
  constructor(...given) { super(...given); workers.push(this); }
};"""

GROW_PAST_320_MB = """() => {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    return grow.call(this, Math.max(pages, 320 * 16 - grow.call(this, 0) + 1));
  };
}"""


def with_api(page, host, body, given=None):
    script = f"async ([url, given]) => {{ const {{ call, events }} = await import(url); {body} }}"
    return page.evaluate(script, [host.module("api.js"), given])


def visit(page):
    page.goto("/")
    expect(page.get_by_text("It now works without a network.")).to_be_visible()


def downloaded(page, label):
    with page.expect_download() as download:
        tap(page.get_by_text(label, exact=True))
    return download.value.path()


def test_a_hand_is_entered_while_it_loads(page, host):
    host.gate.clear()
    page.goto("/#/hint?dealer=N&bids=C5 D3&played=D4")
    tap_cards(page, SOUTH)
    expect(page.locator("#loading")).to_contain_text("Loading: ")
    expect(page.locator("#loading progress")).not_to_have_attribute("value", "0")
    press(page, "Start")
    host.gate.set()
    expect(page.locator("button.card").first).to_be_visible()
    expect(page.locator("[data-advice]").first).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()


def test_a_download_that_fails_can_be_tried_again(browser, host):
    host.missing = (".bin",)
    with browser.new_context(locale="en") as window:
        page = window.new_page()
        page.goto(f"{host.url}/#/analyse?deal={ENDING['deal']}&leader=N&mode=nollspel")
        expect(page.get_by_role("alert")).to_contain_text("try again")
        host.missing = ()
        press(page, "Try again")
        expect(page.locator("[data-result]")).to_contain_text("North-South 1, East-West 4")


def test_a_whole_hand_is_played_with_the_host_stopped(page, host):
    visit(page)
    host.stop()
    # The browser's ordinary cache must not be what saves it.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    computer_game, black = game_where_passing_gives("spel")
    open_file(page, saved_text(computer_game))
    page.get_by_label("Pace").select_option("instant")
    tap(card(page, black))
    play_tricks(page, 6)
    page.reload()
    press(page, "Ask for a hint")
    expect(page.locator("button.card.best")).to_have_count(1)
    play_tricks(page, 7)
    with open(downloaded(page, "Download the record"), "rb") as stream:
        (board,) = read_boards(stream)
    assert board.contract.position(board.deal, board.played).is_over
    follow(page, "Review this hand")
    expect(page.locator(".tricks a")).to_have_count(52)


def test_a_search_stops_and_holds_up_no_other_question(page, host):
    page.add_init_script(LIST_WORKERS)
    visit(page)
    stop = """
      const stop = new AbortController();
      const search = call("line", given[0], stop.signal).catch((error) => error.name);
      await new Promise((resolve) => setTimeout(resolve, 500));
      if (given[2]) await call("position", given[1]);
      stop.abort();
      return [await search, (await call("line", given[1])).line.length, workers.length];"""
    assert with_api(page, host, stop, [ENDLESS, ENDING, False]) == ["AbortError", 20, 1]
    assert with_api(page, host, stop, [ENDLESS, ENDING, True]) == ["AbortError", 20, 2]


@pytest.mark.parametrize("death", ["dispatchEvent(new Event('error'))", "terminate()"])
def test_a_move_outlasts_the_death_of_the_worker(page, host, death):
    page.add_init_script(LIST_WORKERS)
    page.add_init_script("const every = setInterval; setInterval = (f) => (window.tick = f, 0)")
    page.goto(saved_game(host, south_to_lead()))
    expect(page.locator("button.card")).to_have_count(13)
    page.evaluate("workers[0].postMessage = () => (window.wasAsked = true)")
    tap(page.locator("button.card").first)
    page.wait_for_function("() => window.wasAsked")
    page.evaluate(f"workers[0].{death}")
    if death == "terminate()":
        page.evaluate("() => { for (const own = tick; own === tick; ) own(); }")
    expect(page.locator(".fan .card")).to_have_count(12)


def test_a_worker_that_has_grown_too_large_answers_and_is_replaced(page, host):
    page.goto(saved_game(host, south_to_lead()))
    expect(page.locator("button.card")).to_have_count(13)
    (first,) = page.workers
    first.evaluate(GROW_PAST_320_MB)
    # The search makes it grow, and the other question waits its turn.
    both = "return Promise.all([call('line', given), call('position', given)])"
    with first.expect_event("close"):
        search, position = with_api(page, host, both, ENDING)
    assert (len(search["line"]), position["to_play"]) == (20, "N")
    fresh = set(page.workers)
    tap(page.locator("button.card").first)
    expect(page.locator(".fan .card")).to_have_count(12)
    assert with_api(page, host, "return call('line', given)", ENDING) == search
    assert fresh
    assert fresh <= set(page.workers) - {first}
    expect(page.locator("#loading")).to_be_hidden()


def test_a_summary_is_finished_before_a_large_worker_is_replaced(page, host):
    visit(page)
    (first,) = page.workers
    first.evaluate(GROW_PAST_320_MB)
    played = [suit + rank for rank in "23456789TJQKA" for suit in "HDCS"]
    hand = {"deal": SOLID, "bids": "H2", "played": played, "seats": ["E"]}
    judge = "return call('summary', { keys: [(await call('summary/hand', given)).key] })"
    assert [each["hands"] for each in with_api(page, host, judge, hand)["summaries"]] == [1]
    with first.expect_event("close"):
        with_api(page, host, "return call('position', given)", ENDING)


def test_of_two_tabs_that_move_at_once_one_succeeds(page, host):
    address = saved_game(host, south_to_lead())
    page.goto(address)
    path = f"play/{values(page)['id']}"
    state = with_api(page, host, "return call(given)", path)
    # Both read the game before either has written, which only holding up the workers makes sure of.
    hold = """const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (question) {
        if (!question.path.endsWith("/move") || window.release) return post.call(this, question);
        window.release = () => post.call(this, question);
      };
      window.moved = call(...given).then(() => 200, (error) => error.status);"""
    with watched_tab(page.context, host.url) as other:
        other.goto(address)
        for tab, choice in zip((page, other), state["legal"], strict=False):
            with_api(tab, host, hold, [f"{path}/move", {"move": state["move"], "card": choice}])
            tab.wait_for_function("() => Boolean(window.release)")
        assert [tab.evaluate("release(), moved") for tab in (other, page)] == [200, 409]
    hand = with_api(page, host, "return call(given)", path)["hand"]
    assert set(state["hand"]) - set(hand) == {state["legal"][1]}


def test_a_game_goes_to_and_from_the_command_as_pbn(page, tmp_path):
    game = south_to_lead()
    page.goto("/")
    open_file(page, "[Board 1]", "other.pbn")
    expect(page.get_by_role("alert")).to_have_text("other.pbn is not a saved game.")
    open_file(page, saved_text(game))
    expect(page.locator("button.card")).to_have_count(13)
    exported = shutil.copy(downloaded(page, "Export the game"), tmp_path / "exported.txt")
    with open(exported, "rb") as stream:
        assert read_computer_game(stream) == game
    assert whist("show", str(exported)).exit_code == 0


@pytest.mark.parametrize(
    ("fault", "is_known_at_once"),
    [("IDBFactory.prototype.open", True), ("IDBObjectStore.prototype.put", False)],
    ids=["refused", "full"],
)
def test_a_game_that_cannot_be_kept_is_said_so_and_goes_on(page, fault, is_known_at_once):
    page.add_init_script(f"{fault} = () => {{ throw new DOMException('No'); }}")
    visit(page)
    warning = page.get_by_text("storage is full or refused")
    expect(warning).to_be_visible(visible=is_known_at_once)
    open_file(page, saved_text(south_to_lead()))
    tap(page.locator("button.card").first)
    expect(page.locator(".fan .card")).to_have_count(12)
    expect(warning).to_be_visible()
    with open(downloaded(page, "Export the game"), "rb") as stream:
        assert read_computer_game(stream).round.played


def test_a_new_version_waits_until_it_is_whole_and_no_hand_is_under_way(page, host, tmp_path):
    def running():
        return page.locator("script").get_attribute("src").partition("/")[0]

    visit(page)
    old, newer = host.version, shutil.copytree(host.site, tmp_path / "newer")
    (newer / old).rename(newer / "next")
    for name in ("index.html", "service-worker.js", "next/page.html"):
        (newer / name).write_text((newer / name).read_text().replace(old, "next"))
    host.site, host.missing = newer, ("library.bin",)
    offer = page.get_by_role("button", name="Use the new version")
    page.reload()
    expect(page.get_by_text("It now works without a network.")).to_be_visible()
    expect(offer).to_have_count(0)

    host.missing = ()
    page.reload()
    expect(offer).to_be_visible()
    page.evaluate("location.assign('about:blank')")
    page.wait_for_url("about:blank")
    page.goto("/")
    assert running() == old
    with watched_tab(page.context, host.url) as other:
        other.goto("/#/suit")
        tap(offer)
        expect(page.locator(".remark")).to_contain_text("other tabs")
    with page.expect_navigation():
        tap(offer)
    assert running() == "next"
    expect(page.get_by_text("It now works without a network.")).to_be_visible()

    # After hours of rest it needs no asking. Here the next version is the first one again.
    host.site = SITE
    page.reload()
    expect(offer).to_be_visible()
    page.evaluate(
        f"caches.open('whist use {host.url}/').then((c) => c.put('.', new Response('1')))"
    )
    page.evaluate("location.assign('about:blank')")
    page.wait_for_url("about:blank")
    page.goto("/")
    assert running() == old
