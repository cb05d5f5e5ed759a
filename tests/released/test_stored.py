"""Work that the release left in a file or a link can be taken up again."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.cli.web.browsing import chromium, follow, press, values, watched_page
from tests.released.answers import EARLIER, STORED, keep_game, saved_games
from tests.released.facts import breaks, content
from tests.released.program import whist, whist_json

# The input and the options that each batch was begun with.
BATCHES = {
    "swedish-one": (EARLIER / "deals.txt", "--rules game-to=7 --mode nollspel"),
    "classic-table": (EARLIER / "deals.txt", "--game classic"),
    "bridge-table": (EARLIER / "deals.txt", "--game bridge"),
    "batak-cards": (EARLIER / "deals.txt", "--game batak --trump S --declarer N"),
    "sheet-one": (STORED / "sheet.csv", ""),
    "columns-cards": (STORED / "sheet.csv", "--use-columns"),
}
MATCHES = {
    EARLIER / "arena-bidding.jsonl": "rule-of-thumb random --bidding --play-by random",
    EARLIER / "arena-batak.jsonl": "rule-of-thumb random --game batak",
    STORED / "arena-signals.jsonl": "club random --mode spel --signals low",
}


def torn_copy(path, folder):
    """The file as a kill would have left it, in the middle of its last line."""
    copy = folder / path.name
    copy.write_bytes(path.read_bytes()[:-9])
    return copy


@pytest.mark.parametrize("ending", ["jsonl", "csv"])
@pytest.mark.parametrize("name", BATCHES)
def test_an_unfinished_batch_is_completed(name, ending, tmp_path):
    deals, options = BATCHES[name]
    whole = deals.with_name(f"{name}.{ending}")
    out = torn_copy(whole, tmp_path)
    line = f"batch --threads 1 --values {name.partition('-')[2]} {options} --out"
    summary = whist_json(line, out, deals)
    assert (summary["kept"], summary["rows"], summary["errors"]) == (3, 4, 1)
    *kept, last = whole.read_text("utf-8").splitlines()
    *found, added = out.read_text("utf-8").splitlines()
    assert found == kept
    if ending == "csv":
        assert added == last
    else:
        assert not list(breaks(content(json.loads(last)), content(json.loads(added))))


@pytest.mark.parametrize("whole", MATCHES, ids=lambda path: path.stem)
def test_an_unfinished_match_is_completed(whole, tmp_path):
    out = torn_copy(whole, tmp_path)
    whist(f"arena {MATCHES[whole]} --deals 3 --threads 1 --out", out)
    *kept, last = whole.read_text("utf-8").splitlines()
    *found, added = out.read_text("utf-8").splitlines()
    assert found == kept
    assert json.loads(added)["deal"] == json.loads(last)["deal"]


def test_a_saved_game_resumes_in_the_terminal(place, tmp_path):
    for path in saved_games(place.data):
        copy = Path(shutil.copy(path, tmp_path))
        whist("play --threads 1 --resume", copy, stdin="quit\n")
        # The computer may have moved before South was asked.
        before, after = (whist_json("show", each)["boards"] for each in (path, copy))
        assert [board["deal"] for board in after] == [board["deal"] for board in before]
        for then, now in zip(before, after, strict=True):
            assert now["played"][: len(then["played"])] == then["played"]


def test_an_undo_on_the_server_can_be_redone(place):
    route = keep_game(STORED / "server-classic.pbn", place.games)
    shutil.copy(STORED / "server-classic.undone", place.games / f"{route[-32:]}.undone")
    redone = place.client.post(f"{route}/redo", json={"move": 18}).json()
    assert redone.get("move") == 23, redone


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


def test_the_page_takes_up_what_the_browser_kept(place, browser):
    """browser.json is the released page's localStorage, after some work in every view."""
    kept = json.loads((STORED / "browser.json").read_text("utf-8"))
    shutil.copy(STORED / "server-classic.pbn", place.games / f"{'b' * 32}.pbn")
    with watched_page(browser, str(place.client.base_url)) as page:
        page.refusals.append("/favicon.ico")
        page.goto("/static/icon.svg")
        page.evaluate("(kept) => Object.assign(localStorage, kept)", kept)
        page.goto("/#/hint")
        assert values(page)["played"] == "D4 D5"
        press(page, "Gör om")
        assert values(page)["played"] == "D4 D5 DQ"
        press(page, "English")
        follow(page, "Analyse")
        assert values(page)["played"] == "S2 S6"
        press(page, "Undo")
        assert values(page)["played"] == "S2"
        page.goto("/#/review")
        expect(page.locator(".boards li").last).to_contain_text("Åsa")
        page.goto("/#/review?screen=entry")
        expect(page.get_by_role("textbox")).to_have_value("half a rec")
        page.goto("/#/practice")
        expect(page.locator(".say")).to_have_text("Solved.Streak: 1. Best: 1.")
        page.goto("/#/play?new=1")
        expect(page.get_by_label("Game", exact=True)).to_have_value("batak")
        page.goto(f"/#/play?id={'b' * 32}")
        expect(page.get_by_label("Pace")).to_have_value("instant")


@pytest.mark.parametrize("stored", [EARLIER, STORED], ids=lambda path: path.parent.name)
def test_a_link_opens_what_it_did(stored, place, browser):
    """Each link is stored with the request that the released page made for it."""
    links = json.loads((stored / "links.json").read_text("utf-8"))
    shutil.copy(EARLIER / "terminal-swedish.pbn", place.games / f"{'a' * 32}.pbn")
    with watched_page(browser, str(place.client.base_url)) as page:
        for link, (route, body) in links.items():
            page.goto("about:blank")
            with page.expect_response(f"**{route}") as caught:
                page.goto(link)
            assert caught.value.ok, link
            sent = caught.value.request.post_data_json
            assert not list(breaks(content(body), content(sent))), link
