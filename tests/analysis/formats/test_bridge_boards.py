import pytest

from tests.analysis.formats.samples import (
    BRIDGE,
    BRIDGE_PLAY,
    DEAL,
    LIN,
    RECORD,
    boards,
    one_board,
    play_of,
    written,
)
from whistsolver import Seat, Suit
from whistsolver.analysis.formats.board import Irregularity, PlayError
from whistsolver.games import game_named

AUCTION = "1H =1= Pass 4H X\nAP"
BARE = f'[Deal "{DEAL}"]\n'

QUIRKS = {
    "no closing passes": (AUCTION, "1H Pass 4H X"),
    "one closing pass": (AUCTION, "1H Pass 4H X Pass"),
    "a pass too many": (AUCTION, "1H Pass 4H X Pass Pass Pass Pass"),
    "AP after the passes": (AUCTION, "1H Pass 4H X Pass Pass Pass AP"),
    "alerts and annotations": (AUCTION, "1H! p $13 4h ?! =2= Dbl=1= ap"),
    "a star": (AUCTION, "1H Pass 4H X *"),
    "dashes before the dealer": ('"N"]\n1H', '"S"]\n- - 1H'),
    "no seat for the first call": ('[Auction "N"]', '[Auction ""]'),
    "the wrong seat, which the declarer shows": ('[Auction "N"]', '[Auction "W"]'),
    "no dealer": ('[Dealer "N"]\n', ""),
    "a strain for a contract": ('"4HX"', '"H"'),
    "a result by side": ('"9"', '"EW 4"'),
    "a result from the contract": ('"9"', '"-1"'),
    "a result in the contract": ('"4HX"]\n[Result "9"]', '"4HX-1"]'),
}


@pytest.mark.parametrize(("old", "new"), QUIRKS.values(), ids=QUIRKS.keys())
def test_the_auction_and_the_claim_are_read_despite(old, new):
    assert old in BRIDGE
    board = one_board(BRIDGE.replace(old, new))
    assert (board.error, board.contract.bids_text) == (None, "1H Pass 4H X Pass Pass Pass")
    assert (board.contract.bidder, board.result, play_of(board)) == (Seat.NORTH, 9, BRIDGE_PLAY)


@pytest.mark.parametrize("auction", ["1H Pass +", "1H Pass 2H", "1H - 4H", "1H ^I 1C 4H X AP"])
def test_the_tags_give_the_contract_where_the_auction_cannot(auction):
    board = one_board(BRIDGE.replace(AUCTION, auction))
    assert (board.error, board.contract.bids_text) == (None, "4HX by N")


def test_a_marked_irregularity_without_a_contract_is_told_apart():
    assert isinstance(one_board(f'{BARE}[Auction "N"]\n1H ^S X AP').error, Irregularity)


def test_an_auction_in_progress_is_no_contract_and_no_fault():
    board = one_board(f'{BARE}[Auction "E"]\n1S Pass')
    assert (board.error, board.contract, board.dealer) == (None, None, Seat.EAST)
    assert board.calls == ((Seat.EAST, "1S"), (Seat.SOUTH, "Pass"))


def test_the_opening_leader_shows_who_declared():
    board = one_board(f'{BARE}[Contract "4H"]\n[Play "E"]\nDA D3 D6 DK')
    assert board.contract.bidder is Seat.NORTH


def test_a_declarer_who_swapped_with_dummy_survives_conversion():
    board = one_board(f'{BARE}[Declarer "^S"][Contract "1C"]\n[Auction "N"]\n1C AP')
    for each in (board, one_board(written([board]))):
        assert (each.error, each.leader) == (None, Seat.WEST)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Pass 4H", "1C 4H", "line 8: call 2: East calls 1C, but a bid must be higher"),
        ("Pass 4H", "Pass X", "line 8: call 3: South calls X, but only an opponent's bid"),
        ("4H X", "4H XX", "line 8: call 4: West calls XX, but only an opponent's double"),
        ("AP", "AP 5H", "line 9: call 8: 5H is called, but the auction has ended"),
        ("Pass 4H", "Pass 8H", "line 8: call 3: '8H' is not a call"),
        ("4H X", "4H", "line 5: the Contract tag says 4HX, but the auction ends in 4H"),
        ("4H X\nAP", "5H", "line 5: the Contract tag says 4HX, but the auction ends in 5H"),
        ("1H =1=", "1C", "line 4: the Declarer tag says N, but the auction makes South"),
        ('"N"]\n1H =1= Pass 4H X', '"E"]\nPass Pass 1H X 4H X', "line 7: the auction starts with"),
        ('"9"', '"14"', "line 6: '14' is not a result"),
        ('"9"', '"0"', "line 6: the result gives the declarer 0 tricks, but the play so far"),
        ('[Board "5"]', '[Vulnerable "us"]', "line 1: Vulnerable is none or ns or ew or both"),
    ],
)
def test_a_fault_names_its_line_and_rule_and_loses_nothing_else(old, new, message):
    faulty, sound = boards(f"{BRIDGE.replace(old, new)}\n{BRIDGE}")
    assert isinstance(faulty.error, PlayError)
    assert str(faulty.error).startswith(message)
    assert (str(faulty.deal), play_of(faulty), sound.error) == (DEAL, BRIDGE_PLAY, None)
    assert new.split()[-1] in written([faulty])


def test_a_lin_auction_and_claim_are_checked_too():
    assert "a bid must be higher" in str(one_board(LIN.replace("mb|4H", "mb|1D")).error)
    assert "allows only 1 to 12" in str(one_board(LIN.replace("mc|9", "mc|13")).error)


def test_a_directors_ruling_need_not_fit_the_play():
    board = one_board(BRIDGE.replace('"9"', '"^0"'))
    assert (board.error, board.result, one_board(written([board])).result) == (None, 0, 0)


@pytest.mark.parametrize(
    "text",
    [
        f'{BARE}[Contract "Pass"][Declarer ""][Result ""]',
        f'{BARE}[Result "0"][Auction "W"]\nAP\n[Play ""]\n*',
        LIN.partition("mb|")[0] + "mb|p|" * 4,
    ],
)
def test_a_deal_that_was_passed_out_has_no_leader_and_no_result(text):
    board = one_board(text)
    assert (board.error, board.contract.is_played) == (None, False)
    assert (board.leader, board.result) == (None, None)


def test_no_card_is_played_in_a_deal_that_was_passed_out():
    assert "passed out" in str(one_board(f'{BARE}[Contract "Pass"][Play "E"]\nDA').error)


def test_an_ending_has_trumps_but_no_contract():
    board = one_board('[Deal "N:A... .2.. Q... J..."][Contract "H"][Play "N"]\nSA H2 SQ SJ')
    assert (board.error, board.contract, board.trump) == (None, None, Suit.HEARTS)


@pytest.mark.parametrize(
    ("text", "name", "rules", "is_named"),
    [
        (LIN, "bridge", "vulnerable=ns", False),
        (f'{BARE}[Vulnerable "Both"]', "bridge", "vulnerable=both", False),
        (f'{BARE}[DoubleDummyTricks "0"]', "bridge", "", False),
        (f'{BARE}[Game "bridge"][Vulnerable "E-W"]', "bridge", "vulnerable=ew", True),
        (RECORD.replace('[Game "swedish"]', '[Vulnerable "All"]'), "swedish", "", True),
    ],
)
def test_the_marks_of_bridge_imply_the_game(text, name, rules, is_named):
    board = one_board(text)
    assert (board.game, board.names_game) == (game_named(name, rules), is_named)


def test_a_bare_deal_is_of_no_game():
    assert (one_board(BARE).game, one_board(BARE).names_game) == (None, False)
