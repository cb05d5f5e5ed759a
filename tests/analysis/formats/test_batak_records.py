import pytest

from tests.analysis.formats.samples import BATAK, BATAK_PLAY, DEAL, one_board, play_of, written
from whistsolver import Seat, Suit

TAGS = BATAK.partition("[Play")[0]


def test_the_columns_go_clockwise_and_the_play_the_other_way():
    board = one_board(BATAK)
    assert (board.error, play_of(board)) == (None, BATAK_PLAY)
    assert (board.leader, board.trump, board.rules.declarer) == (Seat.WEST, Suit.HEARTS, Seat.WEST)
    assert written([board]).endswith(BATAK[BATAK.index("[Play") :])


@pytest.mark.parametrize(
    ("play", "rule", "message"),
    [
        ("D6 - - D3", "head-trick", "South plays D3 but can beat D6 with D7 (the rule: head the"),
        ("D6 DK DA DT\n- S2 D2 -", "must-trump", "(the rule: must trump)"),
        ("H9 - - -", "break-trumps", "(the rule: break trumps)"),
    ],
)
def test_each_rule_of_play_is_checked_unless_the_record_turns_it_off(play, rule, message):
    text = f'{TAGS}[Play "W"]\n{play}\n'
    assert message in str(one_board(text).error)
    assert one_board(f'{text}[Rules "{rule}=no"]').error is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("5 pass", "5 5", "line 4: call 2: South bids 5, but a bid must be higher"),
        (" H", "", "line 4: West has the contract, and must name trumps"),
        ("pass pass H", "", "line 4: The auction is not over: East"),
        ("[Bids", '[Declarer "S"][Bids', "line 4: The declarer is W, and cannot also be S"),
        ('[Bids "5 pass pass pass H"]', "", "line 5: the record has no Bids tag"),
    ],
)
def test_a_faulty_auction_names_the_rule_and_keeps_the_deal(old, new, message):
    bids = BATAK.splitlines()[3]
    board = one_board(BATAK.replace(bids, bids.replace(old, new)))
    assert str(board.error).startswith(message)
    assert str(board.deal) == DEAL


def test_an_auction_may_be_in_progress_before_the_play():
    board = one_board(TAGS.replace("pass pass H", ""))
    assert (board.error, board.contract) == (None, None)
    assert board.calls == ((Seat.WEST, "5"), (Seat.SOUTH, "pass"))


@pytest.mark.parametrize(("contract", "bids"), [("10H", "10H by W"), ("1H", "H by W")])
def test_a_contract_and_its_declarer_will_do_for_the_bids(contract, bids):
    text = BATAK.replace('Bids "5 pass pass pass H"', f'Contract "{contract}"][Declarer "W"')
    for board in (one_board(text), one_board(written([one_board(text)]))):
        assert (board.contract.bids_text, play_of(board)) == (bids, BATAK_PLAY)
