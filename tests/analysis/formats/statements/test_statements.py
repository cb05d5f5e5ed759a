"""How a statement may be worded, and which board it is about."""

import io
import unicodedata

import pytest

from tests.analysis.formats.samples import DEAL, boards
from whistsolver.analysis.formats import read_boards

ENDING = "N:4.KJ6.7. ..6.A763 3.Q.5.K8 8.4.AJT."
HANDS = "North: A...\nEast: K...\nSouth: Q...\nWest: J..."
OTHER = "North: 2...\nEast: 3...\nSouth: 4...\nWest: 5..."


def stated(board):
    facts = {name: getattr(board, name) for name in ("mode", "leader", "trump", "dealer")}
    facts["vulnerable"] = board.tags.get("Vulnerable")
    return {name: str(value) for name, value in facts.items() if value is not None}


WORDINGS = [
    ({"mode": "nollspel"}, "Nollspel|NOLLSPEL.|Spelform: nollspel|Mode = noll|**Mode:** pass"),
    ({"mode": "nollspel"}, "Kontrakt: Nollspel|# Nollspel|Bricka 3 (nollspel)|Spel: nollspel"),
    ({"mode": "nollspel"}, "Spelform\tNollspel|Spelform;Nollspel;;|Nollspel:|Läge: noll"),
    ({"mode": "spel"}, "Spel|Spelform: spel|Contract: Spel"),
    ({"leader": "S"}, "Förhand: Syd|Utspel: Syd|Leader: S|Lead: South|South to lead|leader=S"),
    ({"leader": "S"}, "Syd spelar ut.|South leads|On lead: South|Syd i förhand|Förhand Syd"),
    ({"leader": "S"}, "Utspel från Syd|Syd har utspel|To play: S"),
    ({"leader": "S"}, "Utspel: ♠J|Opening lead: CA|Förhand:\xa0Syd|South to lead and make 9"),
    ({"leader": "S"}, unicodedata.normalize("NFD", "Förhand: Syd")),
    ({"trump": "H"}, "Trumps: H|Trump: hearts|Trumf: hjärter|Trumps: ♥️|Hearts are trumps"),
    ({"trump": "H"}, "Hjärter är trumf|trumf hj|Hjärter trumf|hearts trumps|Trumps are hearts"),
    ({"trump": "S"}, "Trumps: S|Trump S"),
    ({}, "Trumps: none|No trumps|Trumf: sang"),
    ({"dealer": "W"}, "West dealer|Dlr: W|Väst giv|Giv: V|West deals|Dealer West|Väst är givare"),
    ({"vulnerable": "All"}, "Vul: All|Both vulnerable|Alla i zonen|Zon: Alla|Game all|Vul. both"),
    (
        {"vulnerable": "NS"},
        "Vul: N-S|N/S vul|North\u2013South vulnerable|NS i zonen|Vulnerable: NS",
    ),
    ({"vulnerable": "EW"}, "Zon: ÖV|E-W Vul.|Öst-Väst i zonen|Vulnerability: East-West"),
    ({"vulnerable": "None"}, "Love all|Vul: None|Ingen i zonen|Neither vulnerable|Vul: -"),
    (
        {"dealer": "W", "vulnerable": "All"},
        "Väst giv. All vulnerable|Dlr: W  Vul: All|West/All|Giv/Zon: V/Alla|Dealer W Vul Both"
        "|Board 4, West deals, both vul|West dealer\nAll vulnerable",
    ),
    (
        {"mode": "nollspel", "leader": "S"},
        "Nollspel\nFörhand: Syd|Nollspel med Syd i förhand|Nollspel, Syd spelar ut",
    ),
]


@pytest.mark.parametrize(
    ("facts", "text"), [(facts, text) for facts, texts in WORDINGS for text in texts.split("|")]
)
def test_a_statement_is_read_above_or_below_its_deal(facts, text):
    for whole in (f"{text}\n{DEAL}", f"{DEAL}\n{text}", f"{text}\n\n{DEAL}"):
        (board,) = boards(whole)
        assert (stated(board), str(board.deal), board.notes) == (facts, DEAL, ()), whole


@pytest.mark.parametrize(
    "text",
    [
        f"Nollspel: {ENDING} Leader: S",
        f"{ENDING} leader=S mode=nollspel",
        f"Nollspel,Leader: S,{ENDING}",
        f'id,deal\n1,"Nollspel\nLeader: S\n{ENDING}"',
        f"Nollspel;;\nFörhand;Syd;\nid;deal;note\n1;{ENDING};",
        f"Spelform,Utspel,Giv\nnollspel,Syd,{ENDING}",
        f"Mode,Leader,Deal\n\uff2eollspel.,South.,{ENDING}",
        f"Contract,Lead,Deal\nNollspel,HQ,{ENDING}",
        f'{{"deal": "{ENDING}", "mode": "nollspel", "leader": "S", "trump": null}}',
        f'[Deal "{ENDING}"]\n[Contract "Nollspel"]\n[Leader "S"]\n[Vulnerable "?"]',
        f'[Deal "{ENDING}"]\n[Spelform "noll"]\n[Förhand "Syd"]',
        "Nollspel      North: 4.KJ6.7.\nLeader: S     East: ..6.A763\n"
        "South: 3.Q.5.K8\nWest: 8.4.AJT.",
    ],
)
def test_every_form_can_state_the_mode_and_the_leader(text):
    (board,) = boards(text)
    facts = {name: value for name, value in stated(board).items() if name != "vulnerable"}
    assert (facts, str(board.deal)) == ({"mode": "nollspel", "leader": "S"}, ENDING)
    assert (board.game, board.notes, board.error) == (None, (), None)


@pytest.mark.parametrize(
    "line",
    [
        *("Leader: Anna", "Spelform: misär", "Trumps: red", "Vul: sometimes", "Dealer: ?!x"),
        *("Ett svårt nollspel", "If South is on lead it makes", "Later West leads a spade"),
        *("Utspel: ♠1", "Dealer Anna", "Contract: 9 spades"),
    ],
)
def test_a_line_that_is_not_understood_gets_a_note(line):
    (board,) = boards(f"{line}\n{DEAL}")
    (note,) = board.notes
    assert (stated(board), str(board.deal)) == ({}, DEAL)
    assert f"'{line}', on line 1, is not understood" in str(note)


@pytest.mark.parametrize(
    "text",
    [
        f"Lead by,Deal\nS,{DEAL}",
        f"{DEAL},S",
        f"Dealer,Deal\nAnna,{DEAL}",
        f'{{"deal": "{DEAL}", "mode": "misère"}}',
        f'{{"deal": "{DEAL}", "first_leader": "S"}}',
        f'[Deal "{DEAL}"]\n[Leader "Anna"]',
    ],
)
def test_a_column_key_or_tag_that_is_not_understood_gets_a_note(text):
    (board,) = boards(text)
    assert (stated(board), str(board.deal)) == ({}, DEAL)
    assert "is not understood" in str(*board.notes)


@pytest.mark.parametrize(
    "text",
    [
        f"Ett fint spel från i går\n{DEAL}",
        f"{DEAL}\nLeader   North   East   South   West\nSpel   9   9   8   9",
        f'[Mode "TABLE"]\n[Deal "{DEAL}"]',
        f"Model,Club,Deal\nnollspel-net,Bridge,{DEAL}",
    ],
)
def test_other_words_state_nothing(text):
    (board,) = boards(text)
    assert (stated(board), board.game, board.notes) == ({}, None, ())


@pytest.mark.parametrize("as_list", [False, True])
@pytest.mark.parametrize(("one", "two"), [(HANDS, OTHER), (ENDING, DEAL)])
@pytest.mark.parametrize(
    ("layout", "dealers"),
    [
        ("{0}|Dealer: W||{1}|Dealer: E", "WE"),
        ("{0}|Dealer: W|{1}|Dealer: E", "WE"),
        ("{0}||Dealer: W||{1}||Dealer: E", "WE"),
        ("{0}|Dealer: W||{1}", "W-"),
        ("{0}||Dealer: W|{1}", "-W"),
        ("Dealer: W|{0}|Dealer: E|{1}", "WE"),
        ("Dealer: W||{0}||Dealer: E||{1}", "WE"),
        ("Nollspel|{0}|Dealer: W||Nollspel|{1}|Dealer: E", "WE"),
        ("Board 1|{0}|Dealer: W|Board 2|{1}", "W-"),
        ("Board 1|{0}|Board 2|Dealer: W|{1}", "-W"),
        ("Dealer: W|Board 1|{0}||Dealer: E|Board 2|{1}", "WE"),
    ],
)
def test_a_statement_goes_to_its_own_board(layout, dealers, one, two, as_list):
    text = layout.replace("|", "\n").format(one, two)
    found = list(read_boards(io.StringIO(text), as_list=as_list))
    assert "".join(str(board.dealer or "-") for board in found) == dealers
    assert all(board.deal for board in found)


def test_a_doubt_about_the_board_is_told():
    first, _ = boards(f"{ENDING}\nNollspel\n{DEAL}")
    assert "stands between two deals" in str(*first.notes)
    _, second = boards(f"Nollspel\n\n{ENDING}\n{DEAL}")
    assert (second.mode, "first deal only" in str(*second.notes)) == (None, True)


def test_of_two_that_disagree_the_nearer_counts_and_the_other_is_told_of():
    (board,) = boards(f"Leader: W\n\nLeader: S\n{DEAL}")
    assert stated(board) == {"leader": "S"}
    assert "'Leader: W', on line 1, is not used" in str(*board.notes)


def test_a_title_holds_for_every_row_that_does_not_say_otherwise():
    found = boards(f"Nollspel\nMode,Deal\n,{ENDING}\nspel,{ENDING}\n,{ENDING}")
    assert [str(board.mode) for board in found] == ["nollspel", "spel", "nollspel"]
    assert not any(board.notes for board in found)
