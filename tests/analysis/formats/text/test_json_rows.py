import json

import pytest

from tests.analysis.formats.samples import DEAL, boards
from tests.cli.running import whist, whist_json
from whistsolver.analysis.formats import FormatError

PLAY = '[Play "E"]\nD4 D5 DQ DK\nC5 CA C4 C3\n*\n'
RECORDS = {
    "swedish": f'[Game "swedish"]\n[Rules "game-to=7"]\n[Bids "C5 D3"]\n{PLAY}',
    "classic": '[Game "classic"]\n[Bids "HA"]\n',
    "bridge": f'[Vulnerable "NS"]\n[Result "9"]\n[Auction "N"]\n1NT P 3NT P P P\n{PLAY}',
    "no auction": '[Declarer "S"]\n[Contract "4HX"]\n[Result "0"]\n',
    "passed out": '[Auction "N"]\nP P P P\n',
    "batak": '[Game "batak"]\n[Bids "5 pass pass pass H"]\n',
    "stated": '[Mode "nollspel"]\n[Leader "W"]\n',
}


@pytest.mark.parametrize("indent", ["as written", None, 2])
@pytest.mark.parametrize("kind", RECORDS)
def test_the_json_of_show_is_read_back(kind, indent):
    record = f'[Event "Öl"]\n[Board "7"]\n[Dealer "N"]\n[Deal "{DEAL}"]\n{RECORDS[kind]}'
    text = whist("show - --json", stdin=f"{record}\n{record}").stdout
    wanted = json.loads(text)["boards"]
    text = text if indent == "as written" else json.dumps({"boards": wanted}, indent=indent)
    found = whist_json("show -", stdin=text)["boards"]
    assert [board | {"tags": board["tags"]["Event"]} for board in found] == [
        board | {"tags": "Öl"} for board in wanted
    ]
    assert boards(text)[0].names_game == boards(record)[0].names_game


def test_an_ending_keeps_its_small_cards():
    (board,) = boards(whist("show --json", "N:AQ... xx... xx... Kx...").stdout)
    assert sorted(map(str, board.small_cards)) == ["S2", "S3", "S4", "S5", "S6"]


def test_a_faulty_row_keeps_its_place():
    row = json.dumps({"deal": DEAL})
    *faulty, sound = boards(f'{{"index": 0, "error": "x"}}\n{row[:-9]}\nnonsense\n{row}')
    assert [board.error.line for board in faulty] == [1, 2, 3]
    assert "not valid JSON" in str(faulty[1].error)
    assert (sound.number, str(sound.deal)) == ("4", DEAL)


def test_a_broken_document_names_its_line():
    with pytest.raises(FormatError, match="line 4: this is not valid JSON"):
        boards(f'{{\n"deal": "{DEAL}",\n\n"mode" "spel"\n}}')
