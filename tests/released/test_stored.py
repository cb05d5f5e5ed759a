"""Work that the release left in a file or a link can be taken up again."""

import json
import shutil
from pathlib import Path

import pytest

from tests.cli.web.browsing import chromium, watched_page
from tests.released.answers import STORED, saved_games
from tests.released.facts import breaks, content
from tests.released.program import whist, whist_json

BATCHES = {
    "swedish-one": "--rules game-to=7 --mode nollspel",
    "classic-table": "--game classic",
    "bridge-table": "--game bridge",
    "batak-cards": "--game batak --trump S --declarer N",
}
MATCHES = {"arena-bidding": "--bidding --play-by random", "arena-batak": "--game batak"}


def torn_copy(path, folder):
    """The file as a kill would have left it, in the middle of its last line."""
    copy = folder / path.name
    copy.write_bytes(path.read_bytes()[:-9])
    return copy


@pytest.mark.parametrize("ending", ["jsonl", "csv"])
@pytest.mark.parametrize("name", BATCHES)
def test_an_unfinished_batch_is_completed(name, ending, tmp_path):
    whole = STORED / f"{name}.{ending}"
    out = torn_copy(whole, tmp_path)
    line = f"batch --threads 1 --values {name.partition('-')[2]} {BATCHES[name]} --out"
    summary = whist_json(line, out, STORED / "deals.txt")
    assert (summary["kept"], summary["rows"], summary["errors"]) == (3, 4, 1)
    *kept, last = whole.read_text("utf-8").splitlines()
    *found, added = out.read_text("utf-8").splitlines()
    assert found == kept
    if ending == "csv":
        assert added == last
    else:
        assert not list(breaks(content(json.loads(last)), content(json.loads(added))))


@pytest.mark.parametrize("name", MATCHES)
def test_an_unfinished_match_is_completed(name, tmp_path):
    whole = STORED / f"{name}.jsonl"
    out = torn_copy(whole, tmp_path)
    whist(f"arena rule-of-thumb random --deals 3 --threads 1 {MATCHES[name]} --out", out)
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


def test_a_link_opens_what_it_did(place):
    """Each link is stored with the request that the released page made for it."""
    links = json.loads((STORED / "links.json").read_text("utf-8"))
    shutil.copy(STORED / "terminal-swedish.pbn", place.games / f"{'a' * 32}.pbn")
    with chromium() as browser, watched_page(browser, str(place.client.base_url)) as page:
        for link, (route, body) in links.items():
            page.goto("about:blank")
            with page.expect_response(f"**{route}") as caught:
                page.goto(link)
            assert caught.value.ok, link
            sent = caught.value.request.post_data_json
            assert not list(breaks(content(body), content(sent))), link
