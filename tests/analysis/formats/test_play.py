import pickle

import pytest

from tests.analysis.formats.samples import (
    BRIDGE,
    BRIDGE_PLAY,
    DEAL,
    RECORD,
    RECORD_PLAY,
    boards,
    one_board,
    play_of,
)
from whistsolver import Mode, Seat, Suit
from whistsolver.language import Reader


def test_a_record_gives_its_game_its_contract_and_its_play_in_order():
    board = one_board(RECORD)
    assert (board.error, play_of(board), board.game.name) == (None, RECORD_PLAY, "swedish")
    assert (board.contract.mode, board.contract.bidder) == (Mode.SPEL, Seat.SOUTH)


def test_bids_without_a_game_tag_are_swedish():
    assert one_board(RECORD.replace('[Game "swedish"]', "")).contract.bidder is Seat.SOUTH


def test_house_rules_choose_the_leader_whichever_seat_has_the_first_column():
    tags = RECORD.partition("[Play")[0]
    board = one_board(f'{tags}[Rules "spel-lead=bidders-left"]\n[Play "N"]\nDK D4 D5 DQ')
    assert (board.leader, play_of(board)) == (Seat.WEST, "DQ DK D4 D5")


def test_the_card_turned_up_makes_trumps():
    play = BRIDGE[BRIDGE.index("[Play") :]
    board = one_board(f'[Game "classic"][Deal "{DEAL}"][Bids "H8"]\n{play}')
    assert (board.trump, play_of(board)) == (Suit.HEARTS, BRIDGE_PLAY)
    assert "trumps are not known" in str(one_board(f'[Game "classic"][Deal "{DEAL}"]{play}').error)


QUIRKS = {
    "nothing": ("", ""),
    "tabs": ("DA D3 D6", "DA\tD3\tD6"),
    "lower case": ("DA D3", "da d3"),
    "marks": ("DA D3 D6", "DA! =1= D3 $14 D6=2= ?!"),
    "two dashes": ("- -", "-- --"),
    "a play to be continued": ("- - C3\n*", "+ - C3"),
    "no star": ("*", ""),
    "a star in the row": ("C3\n*", "C3*"),
    "empty tricks after the claim": ("*", "- - - -\n- - - -"),
    "a card shown out of turn at the claim": ("C5 - -", "C5 - C4"),
    "all on one line": ("DK\nD2", "DK D2"),
    "a blank line after every line": ("\n", "\n\n"),
    "a contract with its declarer": ("4HX", "4hxN-1"),
    "no contract but an auction": ('[Declarer "N"]\n[Contract "4HX"]', '[Contract "?"]'),
    "no declarer": ('[Declarer "N"]', ""),
    "a swapped declarer": ('[Declarer "N"]', '[Declarer "^N"]'),
    "no seat for the first column": ('[Play "E"]', '[Play ""]'),
}


@pytest.mark.parametrize(("old", "new"), QUIRKS.values(), ids=QUIRKS.keys())
def test_a_bridge_play_is_put_in_order_despite(old, new):
    board = one_board(BRIDGE.replace(old, new))
    assert (board.error, play_of(board)) == (None, BRIDGE_PLAY)
    assert (board.leader, board.trump, board.contract.name) == (Seat.EAST, Suit.HEARTS, "4HX")


@pytest.mark.parametrize(
    ("auction", "contract", "leader"),
    [
        ("1C PASS 1N pass 3N AP", "3NT", Seat.WEST),
        ("- 1S 2S X 3C Pass 4S AP", "4S", Seat.WEST),
        ("1D X XX Pass Pass Pass", "1DXX", Seat.EAST),
        ("Pass Pass Pass Pass", "Pass", None),
        ("1D Pass +", None, None),
    ],
)
def test_the_declarer_is_the_first_of_the_side_to_name_the_strain(auction, contract, leader):
    board = one_board(f'[Deal "{DEAL}"]\n[Auction "N"]\n{auction}')
    assert (board.error, board.tags.get("Contract"), board.leader) == (None, contract, leader)


def test_a_play_with_hidden_hands_is_still_put_in_order():
    board = one_board(BRIDGE.replace(DEAL, "N:Q72.AJ85.K.KQJT3 - J94.K72.JT753.A2 -"))
    assert (board.deal, play_of(board)) == (None, BRIDGE_PLAY)


@pytest.mark.parametrize(
    ("old", "new", "cards_kept", "message"),
    [
        ("C5 CA C4", "C5 CA S3", 7, "line 7: trick 2: West plays S3 but still holds a club"),
        ("C5 CA C4 C3", "C3 C5 CA C4", 4, "line 7: trick 2: C4 is in North's column, but West"),
        ("C5 CA", "C5 ZZ", 4, "line 7: 'ZZ' is not a card"),
        ("D5 DQ", "D5 -", 2, "line 6: trick 1: West's card is missing"),
        ("C5 D3", "C4 D3", 0, "line 4: East shows C4"),
        ('"swedish"', '"snap"', 0, "line 1: 'snap' is not a game"),
        ('[Dealer "N"]', '[Rules "jokers"]', 0, "line 2: 'jokers' is not a house rule"),
    ],
)
def test_a_fault_keeps_the_deal_and_the_play_before_it(old, new, cards_kept, message):
    faulty, sound = boards(f"{RECORD.replace(old, new)}\n{RECORD}")
    assert str(faulty.error).startswith(message)
    assert (str(faulty.deal), play_of(faulty).split()) == (DEAL, RECORD_PLAY.split()[:cards_kept])
    assert play_of(sound) == RECORD_PLAY


def test_a_fault_in_a_file_keeps_its_line_and_reads_in_swedish():
    found = one_board(f'[Deal "{DEAL}"]\n[Play "E"]\nDK D5 DQ D4').error
    error = pickle.loads(pickle.dumps(found))
    assert error.line == 3
    assert str(error).startswith("line 3: trick 1: DK is in East's column, but North holds")
    assert Reader("sv").write(error).startswith("rad 3: stick 1: ruK står i Östs kolumn, men")
