import pytest

from tests.cli.running import FINESSE, refusal, whist, whist_json


def game(number, dealer="N", deal=FINESSE):
    return f'[Board "{number}"]\n[Dealer "{dealer}"]\n[Deal "{deal}"]\n\n'


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "club.pbn"
    path.write_text(game(3, "S") + game(4, "W"))
    return path


def test_a_file_of_many_boards_is_one_document_and_each_has_its_own_dealer(club):
    boards = whist_json("solve", club)["boards"]
    found = [(board["board"], board["to_play"], board["tricks"]["ns"]) for board in boards]
    assert found == [("3", "W", 2), ("4", "N", 1)]


def test_text_names_each_board(club):
    titles = [line for line in whist("table", club).stdout.splitlines() if "Board" in line]
    assert titles == ["Board 3, dealt by South", "Board 4, dealt by West"]


def test_one_board_gives_the_plain_keys(club):
    assert whist_json("solve --board 4", club)["to_play"] == "N"
    assert whist_json("solve -", stdin=game(4, "W"))["to_play"] == "N"


def test_the_dealer_option_overrides_the_file(club):
    assert whist_json("solve --board 4 --dealer E", club)["to_play"] == "S"


def test_a_faulty_board_is_reported_and_the_others_are_solved():
    text = game(1, deal="N:A... A... Q... J...") + game(2)
    faulty, sound = whist_json("solve -", stdin=text, status=2)["boards"]
    assert "line 3: North and East both hold SA" in faulty["error"]
    assert sound["tricks"] == {"ns": 2, "ew": 0}
    assert faulty["error"] in whist("solve -", stdin=text).stderr
    assert whist_json("solve - --board 2", stdin=text) == sound


def test_a_board_with_hidden_hands_is_skipped_with_a_warning():
    text = game(1, deal="N:A... - Q... -") + game(2)
    result = whist("solve -", stdin=text)
    assert result.exit_code == 0
    assert "line 3: board '1' does not show all four hands" in result.stderr
    assert "does not show all four hands" in refusal("solve - --board 1", stdin=text)


def test_a_board_number_cannot_control_the_terminal():
    text = whist("solve -", stdin=game("\x1b]0;title\x07\x9b"), FORCE_COLOR="1").stdout
    assert "Board ]0;title, dealt" in text


@pytest.mark.parametrize("command", ["solve", "table --json"])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "No such file"),
        (b"", "it is empty"),
        (b"Dear club members,\n", "no deal in"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "line 3: this is binary data"),
        (b'\n[Deal "N:A... K... Q..."]', "line 2: A deal needs four hands"),
        (b'[Deal "N:A... - - -"]', "has all four hands"),
    ],
)
def test_a_useless_file_is_refused_by_name(tmp_path, command, content, message):
    path = tmp_path / "deals.pbn"
    if content is not None:
        path.write_bytes(content)
    error = refusal(command, path)
    assert "deals.pbn" in error
    assert message in error


def test_a_folder_a_missing_board_and_one_play_for_many_boards_are_refused(club):
    assert "Cannot read" in refusal("solve", club.parent)
    assert "no board '9'" in refusal("solve --board 9", club)
    assert "Pick it with --board" in refusal("solve --played S6", club)


def test_a_link_or_text_of_several_lines_is_a_deal():
    link = "https://www.bridgebase.com/tools/handviewer.html?n=SAQ&e=S43&s=S52&w=SK6&d=s"
    for text in (link, "North AQ...\nEast 43...\nSouth 52...\nWest K6..."):
        answer = whist_json("solve --leader W", text)
        assert (answer["deal"], answer["tricks"]["ns"]) == (FINESSE, 2)


def test_a_faulty_play_is_a_warning_to_solve_but_faulty_bids_are_an_error():
    result = whist("solve -", stdin=game(1).strip() + '\n[Play "E"]\nSA')
    assert result.exit_code == 0
    assert "Warning: standard input, line 5: trick 1" in result.stderr
    error = refusal("solve -", stdin=game(1).strip() + '\n[Bids "S4"]')
    assert "line 4: South's bid is missing" in error
