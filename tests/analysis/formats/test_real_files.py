import json
from pathlib import Path

import pytest

from whistsolver.analysis.formats import read_boards

FILES = Path(__file__).resolve().parents[4] / "shared" / "files"

pytestmark = pytest.mark.skipif(
    not FILES.is_dir(), reason="the files from other programs, ../shared/files, are absent"
)


def read(name):
    with (FILES / name).open("rb") as stream:
        return list(read_boards(stream))


def test_every_full_deal_of_every_pbn_file_is_read_in_order():
    records = map(json.loads, (FILES / "expected.jsonl").read_text().splitlines())
    expected = {each["file"]: each["deals"] for each in records if each["file"].endswith(".pbn")}
    assert expected
    for name, deals in expected.items():
        boards = read(name)
        assert [board.error for board in boards if board.error] == [], name
        full = [board.deal for board in boards if board.deal and len(board.deal.north) == 13]
        assert list(map(str, full)) == deals, name


def test_a_club_evening_has_its_boards_in_order_with_the_deal_passing_left():
    found = [(board.number, str(board.dealer)) for board in read("ruter-club-results.pbn")]
    assert found == [(str(place + 1), "NESW"[place % 4]) for place in range(21)]
