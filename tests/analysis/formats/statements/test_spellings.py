"""Less usual ways to say a thing are obeyed, or pointed out. None is dropped in silence."""

import pytest

from tests.analysis.formats.samples import DEAL, boards, one_board

LINK = "https://example.org/?deal=" + DEAL.replace(" ", "+")
TAG = f'[Deal "{DEAL}"]\n'


def stated(board):
    terms = {"mode": board.mode, "leader": board.leader, "dealer": board.dealer}
    terms |= {"trump": board.trump, "vul": board.tags.get("Vulnerable")}
    return " ".join(f"{name}={value}" for name, value in terms.items() if value)


SENTENCES = {
    "leader=S": "Syd ut|Syd är inne|Syd är förhand|Syd ska spela ut|South starts|South to move"
    "|South plays first|South is to lead|South's lead|Led by South",
    "dealer=W": "Väst delar|Väst har given",
    "vul=EW": "E/W Game|Game EW",
    "trump=H": "Hjärtertrumf",
    "mode=nollspel": "Noll|Nollspel" + " " * 2000,
}


@pytest.mark.parametrize("wanted", SENTENCES)
def test_a_sentence_is_obeyed(wanted):
    for text in SENTENCES[wanted].split("|"):
        board = one_board(f"{text}\n{DEAL}")
        assert (stated(board), board.notes) == (wanted, ()), text


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (TAG + '[Zon "Alla"]\n[Givare "V"]', "dealer=W vul=All"),
        (TAG + '[Vul "Both"]\n[Dlr "W"]', "dealer=W vul=All"),
        (TAG + '[Kontrakt "Nollspel"]', "mode=nollspel"),
        (LINK + "&spelform=nollspel&forhand=S", "mode=nollspel leader=S"),
    ],
)
def test_tags_and_links_have_the_labels_of_typed_text(text, wanted):
    assert stated(one_board(text)) == wanted


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{said}\n{DEAL}"
            for said in ["Misär", "First: South", "In hearts", "EW vul, NS not", "Given av Väst"]
        ),
        pytest.param("Så gick det. " * 100 + f"Nollspel.\n{DEAL}", id="a long line"),
        pytest.param("So it went. " * 100 + f"Lead: S\n{DEAL}", id="a long line with a label"),
        TAG + '[FirstLeader "S"]',
        TAG + '[Dealer "N"]\n[Dlr "W"]',
        LINK + "&first_leader=S",
        f"Giv;Nollspel\n{DEAL};ja",
        f"Deal,Notes\n{DEAL},I think it was a nollspel",
        f'Nollspel\n{{"deal": "{DEAL}"}}',
        f'{{"deal": "{DEAL}", "type": "nollspel"}}',
        f'{{"deal": "{DEAL}", "is_nollspel": true}}',
    ],
)
def test_what_is_not_obeyed_gets_a_note(text):
    (board,) = boards(text)
    assert (board.mode, board.leader, len(board.notes)) == (None, None, 1)
