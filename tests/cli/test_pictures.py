"""Pictures, the review as a page, the table as text, and the hands of a match file."""

import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from tests.cli.running import FINESSE, refusal, rows, whist, whist_json
from tests.cli.web.records import SOLID
from tests.paths import DATA, ROOT
from whistsolver import Deal, Position
from whistsolver.analysis import solve_board, to_svg

MATCH = DATA / "arena-format-1.jsonl"
NAME = "<script>&x"
RECORD = f'[Event "</title><img src=x>\u202e"]\n[North "{NAME}"]\n[East "{"W" * 500}"]\n' + re.sub(
    r'\[(Event|North|East) ".*\n', "", (ROOT / "cli" / "examples" / "spel.pbn").read_text()
)


def texts(svg):
    root = ElementTree.fromstring(svg)
    assert {each.tag.split("}")[1] for each in root} <= {"title", "rect", "text", "path"}
    return [each.text for each in root if each.tag.endswith("}text")]


def test_a_notebook_draws_a_deal_a_position_and_a_solution():
    deal = " ".join(texts(Deal.parse(FINESSE)._repr_svg_())).replace(" \N{EN DASH}", "")
    assert deal == "North A Q West K 6 East 4 3 N E S W South 5 2"
    position = Position.from_pbn(FINESSE, "S", played="S2 S6")
    now = " ".join(texts(position._repr_svg_())).replace(" \N{EN DASH}", "")
    assert now == "Spel. North to play. North A Q West K East 4 3 N E 2 6 South 5"
    solution = solve_board(FINESSE, leader="S", played="S2 S6")
    assert texts(solution._repr_svg_())[1:6] == ["North", "A", "1", "Q", "2"]
    assert texts(to_svg(solution, lang="sv"))[:6] == ["Spel. Nord spelar.", "Nord", *"E1D2"]


@pytest.mark.parametrize(("mode", "best"), [("spel", "2"), ("nollspel", "1")])
def test_the_best_card_is_framed(mode, best):
    svg = whist(f"solve '{FINESSE}' --leader S --played 'S2 S6' --mode {mode} --out -").stdout
    assert re.findall(r'<rect[^>]*fill="#ffd45e"[^>]*>\n<text[^>]*>(\d)', svg) == [best]


def test_names_stay_text_in_a_picture(tmp_path):
    out = tmp_path / "deal.SVG"
    assert whist("show - --values --out", out, stdin=RECORD).exit_code == 0
    shown = texts(out.read_text(encoding="utf-8"))
    assert {NAME, "</title><img src=x>"} <= set(shown)
    assert max(map(len, shown)) < 70
    assert any("Under a card" in text for text in shown)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data.replace("\ufe0e", "")


@pytest.mark.parametrize("lang", ["en", "sv"])
def test_a_review_as_a_page_says_what_the_terminal_does_and_fetches_nothing(tmp_path, lang):
    out, line = tmp_path / "review.html", f"review - --exact-only --threads 1 --lang {lang}"
    assert whist(line, "--out", out, stdin=RECORD).stdout == ""
    html = out.read_text(encoding="utf-8")
    page = Page(html)
    assert not {"script", "img", "link"} & set(page.tags)
    assert not {"src", "href"} & page.attributes
    assert "url(" not in html
    assert NAME in page.text
    assert page.tags.count("svg") > 1
    printed = whist(line, stdin=RECORD).stdout.splitlines()[1:]
    said = [row for row in printed if row and not row.startswith(" ")]
    assert len(said) > 4
    assert [row for row in said if row not in page.text] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("show - --values", "goes with a picture"),
        ("show - --double-dummy --out {out}.svg", "has no table"),
        ("show - --text --json", "not both"),
        ("review - --json --out {out}", "not both"),
        ("review - --played 'SA SA' --out {out}", "already been played"),
        ("solve - --why SA --out {out}", "not both"),
        ("show nonsense:. --out {out}.svg", "deal"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, line, cause):
    assert cause in refusal(line.format(out=tmp_path / "out"), stdin=RECORD)
    assert list(tmp_path.iterdir()) == []


def test_the_double_dummy_table_as_text():
    # Each holds a whole suit, so its side takes all with those trumps, and none in no trumps.
    said = rows(whist("show --double-dummy --text", SOLID).stdout)
    table = said[said.index("Declarer NT ♠ ♥ ♦ ♣") :]
    assert table[1:3] == ["North 0 13 0 13 0", "East 0 0 13 0 13"]
    assert table[-1].startswith("Par: NS 1510")


def test_a_hand_of_a_match_opens_in_review():
    table = json.loads(MATCH.read_text().splitlines()[1])["tables"][1]
    (board,) = whist_json("review --exact-only --threads 1 --board 1 --table 2", MATCH)["boards"]
    assert [play["card"] for play in board["plays"]] == table["played"].split()
    assert board["tricks"]["ns"] == table["ns_tricks"]
    assert board["score"]["ew"] == table["points"]


def test_a_batak_match_and_a_damaged_line():
    path = ROOT / "tests" / "released" / "fa02c56" / "stored" / "arena-batak.jsonl"
    header, first, *_ = path.read_text().splitlines()
    result = whist("show - --json", stdin=f"{header}\n{first[:99]}\n{first}\n")
    assert "line 2: this is not the result of a deal" in result.stderr
    assert [len(board["played"]) for board in json.loads(result.stdout)["boards"]] == [0, 52, 52]
    later = header.replace('"version": 1', '"version": 2')
    assert "later whistsolver" in refusal("show -", stdin=f"{later}\n{first}\n")
