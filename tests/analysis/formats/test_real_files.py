import json

import pytest

from tests.analysis.formats.samples import boards, facts, written
from tests.paths import SHARED
from whistsolver import Position
from whistsolver.analysis.formats.result import final_tricks

FILES = SHARED / "files"

pytestmark = pytest.mark.skipif(
    not FILES.is_dir(), reason="the files from other programs, ../shared/files, are absent"
)


def read(name):
    return boards((FILES / name).read_bytes())


@pytest.fixture(scope="module")
def files():
    expected = map(json.loads, (FILES / "expected.jsonl").read_text().splitlines())
    found = [(each, read(each["file"])) for each in expected]
    assert found
    return found


def test_every_full_deal_and_every_complete_play_is_read(files):
    for expected, found in files:
        full = [board.deal for board in found if board.deal and len(board.deal.north) == 13]
        assert list(map(str, full)) == expected["deals"], expected["file"]
        assert sum(len(b.played) == 52 for b in found) == expected["plays"], expected["file"]


def test_the_only_fault_is_the_lead_out_of_turn_in_the_standards_own_examples(files):
    (fault,) = [(each["file"], b.error) for each, found in files for b in found if b.error]
    assert fault[0] == "standard-verifier-1-0.pbn"
    assert "South leads CK out of turn" in str(fault[1])


def test_complete_plays_replay_to_the_recorded_result(files):
    complete = [board for _, found in files for board in found if len(board.played) == 52]
    assert complete
    for board in complete:
        end = Position(board.deal, board.leader, trump=board.trump, played=board.played)
        assert end.tricks_won.of(board.leader.right.side) == int(board.tags["Result"])
        assert board.result == int(board.tags["Result"])


def test_every_score_tag_is_reproduced(files):
    scored = [b for _, found in files for b in found if b.tags.get("Score", "").startswith("NS")]
    assert len(scored) > 40
    for board in scored:
        score = board.contract.score(final_tricks(board, board.contract))
        assert score.ns - score.ew == int(board.tags["Score"][2:])


def test_every_file_is_taken_for_bridge_without_naming_it(files):
    played = [board for _, found in files for board in found if board.played]
    assert {(board.game.name, board.names_game) for board in played} == {("bridge", False)}


def test_vugraph_auctions_and_claims_give_the_results_in_the_files_own_summary():
    summary = (FILES / "bbo-vugraph.lin").read_text().splitlines()[1].split("|")[1].split(",")
    for result, board in zip(summary, read("bbo-vugraph.lin"), strict=True):
        contract, declarer = board.tags["Contract"].replace("NT", "N"), board.tags["Declarer"]
        over = int(board.tags["Result"]) - 6 - int(contract[0])
        made = f"{over:+}" if over else "="
        assert contract[:2] + declarer + contract[2:].lower() + made == result


def test_converting_to_a_record_loses_nothing_that_was_read(files):
    for expected, found in files:
        for before, after in zip(found, boards(written(found)), strict=True):
            assert facts(after) == facts(before), expected["file"]
            rewritten = ("Deal", "Board", "Play", "Contract", "Declarer", "Vulnerable", "Result")
            for name in before.tags.keys() - rewritten:
                assert after.tags[name] == before.tags[name]
                assert after.sections.get(name) == before.sections.get(name)


def test_a_club_evening_has_its_boards_in_order_with_the_deal_passing_left():
    found = [(board.number, str(board.dealer)) for board in read("ruter-club-results.pbn")]
    assert found == [(str(place + 1), "NESW"[place % 4]) for place in range(21)]
