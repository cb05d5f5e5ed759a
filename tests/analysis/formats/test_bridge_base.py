"""The handviewer's parameters, and vugraph's list of results. Scores are those of the Laws."""

import re
from urllib.parse import quote, quote_plus

import pytest

from tests.analysis.formats.samples import DEAL, boards, facts, one_board, play_of, written
from tests.paths import SHARED
from whistsolver import Seat, Suit
from whistsolver.analysis.formats.result import recorded_score

VIEWER = "https://www.bridgebase.com/tools/handviewer.html"
SEATS = f"{VIEWER}?s=SJ94HK72DJT753CA2&w=ST653HQT9DQ6C9874&n=SQ72HAJ85DKCKQJT3"
MD = "md|3SJ94HK72DJT753CA2,ST653HQT9DQ6C9874,SQ72HAJ85DKCKQJT3,|sv|o|"
THREE_NT, FOUR_HEARTS = f"{MD}mb|3N|mb|ppp|", f"{MD}mb|4H|mb|ppp|"
VUGRAPH = SHARED / "files" / "bbo-vugraph.lin"


def ns_scores(text):
    """The same before and after converting."""
    found = boards(text)
    assert list(map(facts, boards(written(found)))) == list(map(facts, found))
    scores = (board.contract and recorded_score(board, board.contract) for board in found)
    return [score and score.ns - score.ew for score in scores]


@pytest.mark.parametrize(
    ("v", "north", "east"),
    [("both", 600, -600), ("B", 600, -600), ("ns", 600, -400), ("ew", 400, -600), ("-", 400, -400)],
)
def test_only_the_first_letter_of_the_vulnerability_counts(v, north, east):
    links = f"{SEATS}&v={v}&a=3Nppp&c=9\n{SEATS}&v={v}&a=p3Nppp&c=9"
    assert ns_scores(links) == [north, east]
    assert ns_scores(THREE_NT.replace("sv|o", f"sv|{v}") + "mc|9|") == [north]


@pytest.mark.parametrize(("v", "score", "note"), [("none", 600, "v=o"), ("all", 400, "nobody")])
def test_a_vulnerability_that_does_not_mean_what_it_says_is_pointed_out(v, score, note):
    link = f"{SEATS}&v={v}&a=3Nppp&c=9"
    assert ns_scores(link) == [score]
    assert note in str(one_board(link).notes[0])


@pytest.mark.parametrize(
    "link",
    [
        f"{SEATS}&a=3Nppp&c=9#top",
        f"{SEATS}&a=3Nppp&c=9#x&v=b",
        f"Board #3: {SEATS}&c=9&a=3Nppp#p",
        f"{VIEWER}?lin={THREE_NT}mc|9|#top",
        f"{VIEWER}?lin={THREE_NT}nt|try #2|mc|9|",
        f"{VIEWER}?lin={quote(THREE_NT + 'mc|9')}#top",
    ],
)
def test_a_fragment_is_no_part_of_the_board(link):
    assert ns_scores(link) == [400]


@pytest.mark.parametrize("encode", [str, quote, quote_plus, lambda lin: quote(lin, safe="+")])
def test_a_plus_in_lin_is_kept(encode):
    lin = f"rs|3NN+1|qx|o1|{MD}mb|3N|an|15+ points|mb|ppp|"
    link = f"{VIEWER}?lin={encode(lin)}"
    assert ns_scores(link) == [430]
    assert one_board(link).sections["Auction"].notes == ("1:15+ points",)


@pytest.mark.parametrize(
    ("a", "leader", "trump"),
    [("-wn", Seat.WEST, None), ("-ns", Seat.NORTH, Suit.SPADES), ("-SN", Seat.SOUTH, None)],
)
def test_an_ending_names_its_leader_and_trumps(a, leader, trump):
    board = one_board(f"{VIEWER}?n=SAQ&e=S43&s=S52&w=SK6&a={a}")
    for each in (board, one_board(written([board]))):
        assert (each.error, each.contract, each.leader, each.trump) == (None, None, leader, trump)


def test_an_ending_can_be_played():
    board = one_board(f"{VIEWER}?n=SAQ&e=S43&s=S52&w=SK6&a=-wn&p=S6SQS3S2SA")
    assert (board.error, play_of(one_board(written([board])))) == (None, "S6 SQ S3 S2 SA")


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        (f"rs|3NN+1,4HN-1|\nqx|o1|{THREE_NT}\nqx|c1|{FOUR_HEARTS}", [430, -50]),
        (f"rs|3NN+1,4HN-1|\n{THREE_NT}\n{FOUR_HEARTS}", [430, -50]),
        (f"rs|3NN+1,4HN-1|\nqx|c7|{FOUR_HEARTS}\nqx|o7|{THREE_NT}", [-50, 430]),
        (f"vg|Cup,1,I,5,6,A,0,B,0|\nrs|,,3NN=,4HN=|\nqx|c6|{FOUR_HEARTS}", [420]),
        (f"vg|Cup,1,P,1,2,,,,|\nrs|3NN=,4HN=|\nqx|o1|{THREE_NT}\nqx|o2|{FOUR_HEARTS}", [400, 420]),
        (f"rs|4SWx-4,PASS|\nqx|o1|{MD}\nqx|c1|{MD}", [800, 0]),
        (f"rs|3NN=,|\nqx|o1|{MD}mb|1N|mb|p|\nqx|c1|{THREE_NT}", [400, None]),
        (f"rs|3NN=|\nqx|o1|{MD}pc|D4|", [400]),
        (f"rs|3NN=|\nqx|o1|{THREE_NT}\nrs|3NN+2|\npn|a,b,c,d|\nqx|o9|{THREE_NT}", [400, 460]),
        (f"rs|3NN=|\nqx|o1|{THREE_NT}\nvg|Next|\nqx|o1|{THREE_NT}", [400, None]),
    ],
)
def test_the_list_of_results_scores_a_board_without_a_claim(text, scores):
    assert ns_scores(text) == scores
    assert not any(board.notes or board.error for board in boards(text))


@pytest.mark.parametrize(
    ("entry", "end", "score"),
    [("3NN+1", "mc|9|", 400), ("3NS=", "", None), ("4HN=", "", None), ("3NN+7", "", None)],
)
def test_an_entry_that_does_not_fit_is_pointed_out_and_not_used(entry, end, score):
    text = f"rs|{entry},|\nqx|o1|{THREE_NT}{end}"
    assert ns_scores(text) == [score]
    assert entry in str(one_board(text).notes[0])


@pytest.mark.skipif(not VUGRAPH.exists(), reason="../shared/files is absent")
def test_a_real_match_scores_the_same_without_its_claims():
    text = VUGRAPH.read_text()
    assert ns_scores(re.sub(r"mc\|\d+\|", "", text)) == ns_scores(re.sub(r"(?m)^rs\|.*", "", text))


def test_a_hand_left_out_is_noted_in_pbn_but_not_in_lin():
    assert (one_board(THREE_NT).notes, one_board(SEATS).notes) == ((), ())
    board = one_board(f'[Deal "{DEAL.replace("AK8.643.A9842.65", "-")}"]')
    assert str(board.deal) == DEAL
    assert "East" in str(board.notes[0])


@pytest.mark.parametrize(
    "text",
    [
        f'[Deal "{DEAL.replace("A2 ", "Ax ").replace("T3 ", "TX ").replace("T653", "T65x")}"]',
        THREE_NT.replace("CA2", "CAx").replace("JT3", "JTx").replace("ST653", "ST65X"),
        SEATS.replace("CA2", "CAx").replace("JT3", "JTx").replace("ST653", "ST65x"),
    ],
)
def test_an_x_is_one_of_the_lowest_cards_named_nowhere_else(text):
    board = one_board(text)
    assert sorted(map(str, board.small_cards)) == ["C2", "C3", "S3"]
    assert board.deal.west == one_board(THREE_NT).deal.west


@pytest.mark.parametrize(
    "text",
    [
        '[Deal "N:Ax... Kx... Qx... Jx..."][Play "W"]\nS9 SA S2 SQ',
        f"{VIEWER}?n=SAx&e=SKx&s=SQx&w=SJx&a=-wn&p=S9SAS2SQ",
    ],
)
def test_an_x_that_was_played_is_the_card_that_the_play_names(text):
    board = one_board(text)
    assert (board.error, play_of(board)) == (None, "S9 SA S2 SQ")
    assert sorted(map(str, board.small_cards)) == ["S3", "S4"]


def test_a_room_without_a_deal_has_that_of_the_other_room():
    opening = THREE_NT.replace("sv|o|", "sv|b|")
    assert ns_scores(f"rs|3NN+1,4HN-1|\nqx|o1|{opening}\nqx|c1|mb|4H|mb|ppp|") == [630, -100]


def test_a_board_without_a_deal_lends_nothing_to_the_next():
    _, lost, last = boards(f"qx|o1|{THREE_NT}\nqx|o2|mc|10|\nqx|o3|{THREE_NT}")
    assert (lost.number, lost.deal) == ("2", None)
    assert (last.number, last.result) == ("3", None)
