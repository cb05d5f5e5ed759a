from urllib.parse import quote

import pytest

from tests.analysis.formats.samples import DEAL, LIN, LINK, boards, facts, one_board
from tests.cli.running import whist_json

N, E, S, W = DEAL[2:].split()
SITE = "https://example.org/view"


@pytest.mark.parametrize(
    "link",
    [
        f"{SITE}?deal={DEAL}",
        f"{SITE}?deal={quote(DEAL)}&lang=en",
        f"example.org/view?id=3&pbn={DEAL.replace(' ', '+')}#top",
        f"?deal={DEAL.replace(' ', '_')}",
        f"{SITE}?north={N}&east={E}&south={S}&west={W}",
        f"{SITE}?West={W}&North={N}&South={S}",
        f"{SITE}?n={N}&e={E}&s={S}&w={W}",
        f"{SITE}?north=SQ72HAJ85DKCKQJT3&east=sak8h643da9842c65&south=SJ94HK72DJ10753CA2",
        f"See [the deal]({SITE}?deal={quote(DEAL)}).",
    ],
)
def test_the_deal_of_any_sites_link_is_read(link):
    assert [board["deal"] for board in whist_json("show", link)["boards"]] == [DEAL]


def test_what_such_a_link_says_of_its_board_is_used_or_noted():
    board = one_board(f"{SITE}?deal={quote(DEAL)}&dealer=W&vul=all&board=4&played=D4")
    assert (board.number, str(board.dealer), board.tags["Vulnerable"]) == ("4", "W", "All")
    assert list(map(str, board.notes)) == ["the link's 'played=D4' is not read."]
    board = one_board(f"http://127.0.0.1/#/analyse?deal={quote(DEAL)}&mode=nollspel&leader=S")
    assert (str(board.mode), str(board.leader)) == ("nollspel", "S")


@pytest.mark.parametrize("link", [LINK, f"{LINK.partition('?')[0]}?lin={LIN.strip()}"])
@pytest.mark.parametrize(
    "markup",
    [
        '<iframe src="{}" height="400" width="600"></iframe>',
        "<a class=hand href='{0}'>{0}</a>",
        """<td onclick="window.open('{}')">Board</td>""",
        "Look at <{}> first.",
    ],
)
def test_a_link_ends_with_its_quotes(markup, link):
    assert facts(one_board(markup.format(link.replace("&", "&#038;")))) == facts(one_board(link))


@pytest.mark.parametrize("end", ["", "\n"])
@pytest.mark.parametrize("style", [0, 600])
def test_a_saved_page_gives_each_of_its_links(end, style):
    links = [LINK.replace("b=5", f"b={number}").replace("&", "&amp;") for number in (1, 2, 3)]
    parts = [
        '<!DOCTYPE html><html><link href="https://example.org/a.css?v=2"><style>',
        *["p { margin: 0 }" * 9] * style,
        '</style><a href="https://example.org/">Home</a>',
        *(
            f'<tr><td>♠ A K</td><td><a href="{link}" target="_blank">Play</a></tr>'
            for link in links
        ),
    ]
    found = boards(end.join(parts))
    assert [(board.number, str(board.deal), board.result) for board in found] == [
        (number, DEAL, 9) for number in "123"
    ]
