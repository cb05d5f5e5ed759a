from urllib.parse import quote_plus

import pytest

from tests.analysis.formats.samples import BRIDGE_PLAY, DEAL, LIN, LINK, boards, one_board, play_of
from whistsolver import Seat, Suit

VIEWER = "https://www.bridgebase.com/tools/handviewer.html"

QUIRKS = {
    "a hand record": LIN,
    "all four hands": LIN.replace("T3,|", "T3,SAK8H643DA9842C65|"),
    "no comma for East": LIN.replace("T3,|", "T3|"),
    "rising ranks and 10": LIN.replace("DJT753", "D35710J"),
    "lower case": LIN.replace("pc|D", "pc|d").replace("SJ94HK72", "sj94hk72"),
    "alerts": LIN.replace("1H|", "1H!|"),
    "several calls to a command": LIN.replace("d|mb|p|mb|p|mb|p", "dppp"),
    "no closing passes": LIN.replace("d|mb|p|mb|p|mb|p", "d"),
    "chat over two lines": LIN.replace("pc|D2|", "nt|well\nplayed|pg||\npc|D2|"),
    "a bar in the chat": LIN.replace("pc|D2|", "nt|this|that|pc|D2|"),
    "wrapped lines": "\n".join(LIN[start : start + 37] for start in range(0, len(LIN), 37)),
    "no closing bar": LIN.rstrip("|\n"),
    "a title": f"From last night\n\n{LIN}",
    "a link with seats": LINK,
    "a link with a comment": LINK.replace("D2D5", "D2{why not a club}D5"),
    "a link with a contract alone": LINK.replace("1H(four+or+more)p4Hdppp", "-4HXN"),
    "a link from a web page": LINK.replace("&", "&amp;"),
    "a link in a shortcut file": f"[InternetShortcut]\nURL={LINK}\n",
    "a link with LIN": f"{VIEWER}?bbo=y&lin={LIN}",
    "a link with encoded LIN": f"{VIEWER}?lin={quote_plus(LIN)}",
}


@pytest.mark.parametrize("text", QUIRKS.values(), ids=QUIRKS.keys())
def test_the_whole_board_is_read_from(text):
    board = one_board(text)
    assert (board.error, str(board.deal), play_of(board)) == (None, DEAL, BRIDGE_PLAY)
    assert (board.dealer, board.leader, board.trump) == (Seat.NORTH, Seat.EAST, Suit.HEARTS)
    tags = [board.tags[name] for name in ("Board", "South", "Vulnerable", "Contract", "Result")]
    assert tags == ["5", "Sam", "NS", "4HX", "9"]


@pytest.mark.parametrize("between", ["\n", ""])
def test_each_hand_record_has_its_own_players(between):
    found = boards(LIN.strip() + between + LIN.replace("Sam", "Sue").replace("d 5", "d 6"))
    assert [(board.number, board.tags["South"]) for board in found] == [("5", "Sam"), ("6", "Sue")]


def test_vugraph_has_a_board_for_each_room():
    table = LIN[LIN.index("st||") :].replace("ah|Board 5|", "")
    found = boards(f"vg|Cup,Final|\npn|a,b,c,d,e,f,g,h|pg||\nqx|o17|{table}qx|c17|{table}")
    tags = [[board.tags[name] for name in ("Event", "Board", "Room", "West")] for board in found]
    assert tags == [["Cup", "17", "Open", "b"], ["Cup", "17", "Closed", "f"]]
    assert [play_of(board) for board in found] == [BRIDGE_PLAY] * 2


@pytest.mark.parametrize(
    ("old", "new", "keeps_deal", "message"),
    [
        ("SJ94", "SJ9Z", False, "is not a hand"),
        ("SJ94", "SJ93", False, "both hold S3"),
        ("pc|D6", "pc|S3", True, "West plays S3 but still holds a diamond"),
        ("pc|D6", "pc|ZZ", True, "'ZZ' is not a card"),
        ("mb|4H", "mb|9H", True, "is not a call"),
        ("mb|", "nt|", True, "the trumps are not known"),
    ],
)
def test_a_faulty_board_names_its_line_and_the_others_are_read(old, new, keeps_deal, message):
    first, faulty, last = boards(LIN + LIN.replace(old, new) + LIN)
    assert str(faulty.error).startswith("line 2: ")
    assert message in str(faulty.error)
    assert (faulty.deal is not None) == keeps_deal
    assert play_of(first) == play_of(last) == BRIDGE_PLAY


def test_two_hands_are_no_deal_and_no_error():
    board = one_board(f"{VIEWER}?s=SJ94HK72DJT753CA2&n=SQ72HAJ85DKCKQJT3")
    assert (board.deal, board.error) == (None, None)


@pytest.mark.parametrize("link", ["https://example.org/abc", f"{VIEWER}?linurl=http://example.org"])
def test_a_link_without_cards_is_not_fetched(link):
    assert "never fetched" in str(one_board(link).error)
