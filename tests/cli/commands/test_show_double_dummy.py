import pytest

from tests.analysis.formats.samples import BRIDGE, BRIDGE_PLAY, DEAL, RECORD, boards, play_of
from tests.cli.running import FINESSE, whist, whist_json
from tests.paths import SHARED
from whistsolver import Deal, Seat, Tricks
from whistsolver.analysis.formats.double_dummy import as_hand_record, with_double_dummy
from whistsolver.analysis.solving.tables import solve_strain

REALBRIDGE = SHARED / "files" / "realbridge-teams.pbn"
# The side with the trumps takes every trick, and in no trumps the leader does.
A_SUIT_EACH = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def converted(text, status=0):
    result = whist("show - --pbn --double-dummy", stdin=text)
    assert result.exit_code == status, result.stderr
    return result


def test_endplay_reads_the_hand_records_and_finds_the_same_tables_and_par():
    pbn, dds = pytest.importorskip("endplay.parsers.pbn"), pytest.importorskip("endplay.dds")
    from endplay.types import Denom, Player

    text = converted("\n".join(str(Deal.random(seed)) for seed in (3, 4))).stdout
    found = pbn.loads(text)
    assert len(found) == 2
    for board in found:
        table = dds.calc_dd_table(board.deal)
        cells = [
            [seat, strain, str(table[Denom.find(strain), Player.find(seat)])]
            for seat in "NSEW"
            for strain in ("NT", "S", "H", "D", "C")
        ]
        assert board.info["OptimumResultTable"]["rows"] == cells
        assert board.info["DoubleDummyTricks"] == "".join(f"{int(n):x}" for *_, n in cells)
        assert board.info["OptimumScore"] == f"NS {dds.par(table, board.vul, board.dealer).score}"


def test_bare_deals_get_the_dealer_and_vulnerability_of_duplicate_boards():
    found = boards(converted(f"{A_SUIT_EACH}\n" * 17).stdout)
    assert "".join(str(board.dealer) for board in found) == "NESW" * 4 + "N"
    printed = "None NS EW All NS EW All None EW All None NS All None NS EW None"
    assert [board.tags["Vulnerable"] for board in found] == printed.split()
    assert [board.tags["OptimumScore"] for board in found[:2]] == ["NS 1510", "NS 2210"]
    assert found[0].tags["ParContract"] == "NS 7S="


def test_stale_tags_are_replaced_and_the_play_is_kept():
    stale = '[doubledummytricks "1"]\n[OptimumResultTable "x"]\nN S 13\n[OptimumScore "EW 1"]\n'
    text = converted(stale + BRIDGE).stdout
    assert [text.lower().count(tag) for tag in ("doubledummy", "optimumres", "optimumsc")] == [
        1
    ] * 3
    (board,) = boards(text)
    assert len(board.tags["DoubleDummyTricks"]) == len(board.sections["OptimumResultTable"].rows)
    assert (play_of(board), board.result) == (BRIDGE_PLAY, 9)
    assert converted(text).stdout == text


@pytest.mark.parametrize("text", [RECORD, f'[Deal "{FINESSE}"]', '[Deal "N:A... - - -"]'])
def test_a_board_that_can_have_no_table_is_written_with_a_warning(text):
    result = converted(text)
    assert "gets no double-dummy tags" in result.stderr
    assert result.stdout == whist("show - --pbn", stdin=text).stdout


def test_ctrl_c_leaves_the_old_file_and_whole_boards_in_a_pipe(tmp_path, monkeypatch):
    def stopped_at_the_second(solver, game, deal, strain):
        if str(deal) == DEAL:
            raise KeyboardInterrupt
        return solve_strain(solver, game, deal, strain)

    monkeypatch.setattr(
        "whistsolver.analysis.solving.hand_records.solve_strain", stopped_at_the_second
    )
    text, out = f"{A_SUIT_EACH}\n{DEAL}", tmp_path / "old.pbn"
    out.write_text("precious")
    assert whist("show - --double-dummy --force --out", out, stdin=text).exit_code == 130
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(out, "precious")]
    assert converted(text, 130).stdout == converted(A_SUIT_EACH).stdout
    assert len(whist_json("show - --double-dummy", stdin=text, status=130)["boards"]) == 1


@pytest.mark.skipif(not REALBRIDGE.exists(), reason="../shared/files is absent")
def test_the_tables_are_written_as_realbridge_writes_them():
    theirs = REALBRIDGE.read_bytes()
    for before, after in zip(boards(theirs), boards(converted(theirs).stdout), strict=True):
        assert after.sections["OptimumResultTable"] == before.sections["OptimumResultTable"]
        assert after.tags["DoubleDummyTricks"] == before.tags["DoubleDummyTricks"]
        assert after.tags["OptimumScore"] == before.tags["OptimumScore"].replace("+", "")


def test_the_par_contract_is_high_enough_to_shut_out_a_sacrifice():
    # East-West make ten tricks in diamonds, but over 3D North-South would lose only 100 in 3S.
    tricks = {"NT": 6, "S": 8, "H": 6, "D": 3, "C": 5}
    table = {strain: dict.fromkeys(Seat, Tricks(ns, 13 - ns)) for strain, ns in tricks.items()}
    tags = with_double_dummy(as_hand_record(boards(DEAL)[0]), table).tags
    assert (tags["OptimumScore"], tags["ParContract"]) == ("NS -130", "EW 4D=")


def test_a_board_with_a_contract_but_no_declarer_is_given_no_vulnerability():
    (board,) = boards(f'[Board "7"][Deal "{A_SUIT_EACH}"][Contract "4H"]')
    assert "Vulnerable" not in as_hand_record(board).tags
