"""PBN's marks, comments and short cuts. Tricks and scores were worked out by hand."""

import pytest

from tests.analysis.formats.samples import (
    BATAK,
    DEAL,
    RECORD,
    boards,
    facts,
    one_board,
    play_of,
    written,
)
from whistsolver import Seat, Tricks
from whistsolver.analysis.formats.board import Irregularity
from whistsolver.analysis.formats.result import final_tricks, recorded_score
from whistsolver.games import Score

BARE = f'[Board "1"]\n[Dealer "N"]\n[Deal "{DEAL}"]\n'
OTHER = "N:A... K... Q... J..."
# North's king and South's ace win.
TWO_TRICKS = "D4 D5 DQ DK\nC5 CA C4 C3\n"


def three_no_trumps(result, play):
    return f'{BARE}[Declarer "N"]\n[Contract "3NT"]\n[Result "{result}"]\n[Play "E"]\n{play}\n'


def with_its_copy(text):
    board = one_board(text)
    copy = one_board(written([board]))
    assert facts(copy) == facts(board)
    return board, copy


def score_of(board):
    return recorded_score(board, board.contract)


@pytest.mark.parametrize("so_far", ["NS 2 EW 0", "EW 0 NS 2", "NS 2", "EW 0", "2", "?"])
@pytest.mark.parametrize("end", ["+", "- + - -", "- S4 + -"])
def test_a_play_that_ends_in_a_plus_has_no_result_yet(so_far, end):
    for board in with_its_copy(three_no_trumps(so_far, TWO_TRICKS + end)):
        assert (board.error, board.notes, board.result, score_of(board)) == (None, (), None, None)
        assert (board.tags["Result"], board.sections["Play"].rows[-1]) == (so_far, end)


@pytest.mark.parametrize(
    "text",
    [
        RECORD.replace("*", '+\n[Result "NS 2 EW 0"]'),
        RECORD.replace("*", '+\n[Result "NS 2"]'),
        BATAK.replace("- -\n*", '+ -\n[Tricks "N 1 E 1 S 0 W 0"]'),
        BATAK.replace("- -\n*", '+ -\n[Result "0"]'),
    ],
)
def test_a_plus_leaves_whist_and_batak_unfinished_too(text):
    for board in with_its_copy(text):
        assert (board.error, board.result, final_tricks(board, board.contract)) == (None,) * 3


@pytest.mark.parametrize("first", ["E", "", "?"])
def test_converting_keeps_the_plus(first):
    text = three_no_trumps("2", TWO_TRICKS + "+").replace('[Play "E"]', f'[Play "{first}"]')
    assert written(boards(text)).endswith(f"{TWO_TRICKS}+\n")


def test_the_tricks_so_far_must_be_those_of_the_play():
    error = one_board(three_no_trumps("NS 1 EW 1", TWO_TRICKS + "+")).error
    assert "says NS 1, EW 1, but the play gives NS 2, EW 0" in str(error)


def test_a_result_that_cannot_be_the_tricks_so_far_is_final_and_says_so():
    board = one_board(three_no_trumps("9", TWO_TRICKS + "+"))
    assert score_of(board) == Score(400, 0)
    assert "taken for the final result" in str(board.notes[0])


def test_the_same_count_before_a_star_is_seven_down():
    assert score_of(one_board(three_no_trumps("2", TWO_TRICKS + "*"))) == Score(0, 350)


def test_an_unknown_card_leaves_the_result_and_the_later_cards_in_the_record():
    for board in with_its_copy(three_no_trumps("10", "D4 D5 - DK\nC5 CA C4 C3\n*")):
        assert (board.error, play_of(board), score_of(board)) == (None, "D4 D5", Score(430, 0))
        assert "West's card is missing" in str(board.notes[0])
        assert board.sections["Play"].rows == ("D4 D5 - DK", "C5 CA C4 C3", "*")


def test_an_unknown_card_leaves_a_whist_result_too():
    board = one_board(RECORD.replace("DQ DK", "- DK") + '[Result "NS 8"]')
    assert (board.error, final_tricks(board, board.contract)) == (None, Tricks(8, 5))


def test_the_cards_after_an_unknown_one_are_still_checked():
    board = one_board(three_no_trumps("10", "D4 D5 - DK\nCA C5 C4 C3"))
    assert "CA is in East's column" in str(board.error)


@pytest.mark.parametrize(
    ("auction", "contract", "callers"),
    [
        ("1H ^S 1S AP", "1S by S", "NSWNE"),
        ("^S 1S AP", "1S by E", "ESWN"),
        ("1H ^S ^S X AP", "1HX by N", "NWNES"),
        ("1H ^S 4H AP", "4H by N", "NSWNE"),
        ("^S ^S ^S 1C ^S 1D Pass Pass Pass", "1D by E", "WESWN"),
        ("1H ^I 1C AP", "1C by E", "NESWN"),
    ],
)
def test_a_skipped_turn_keeps_its_seat_in_the_auction(auction, contract, callers):
    for board in with_its_copy(f'{BARE}[Auction "N"]\n{auction}'):
        assert (board.error, board.notes, board.contract.bids_text) == (None, (), contract)
        assert "".join(str(seat) for seat, _ in board.calls) == callers


def test_tags_that_an_irregular_auction_contradicts_stand_with_a_note():
    board = one_board(f'{BARE}[Contract "1S"][Declarer "E"][Auction "N"]\n1H ^S 1S AP')
    assert (board.error, board.contract.bidder) == (None, Seat.EAST)
    assert "the auction makes South the declarer" in str(board.notes[0])


def test_an_opening_lead_out_of_turn_starts_the_play():
    for board in with_its_copy(three_no_trumps("9", "D4 D5 ^L DQ DK\nC5 CA C4 C3\n*")):
        assert (board.error, board.leader, board.contract.bidder) == (None, Seat.WEST, Seat.NORTH)
        assert (play_of(board), board.result) == ("DQ DK D4 D5 C3 C5 CA C4", 9)


def test_a_later_lead_out_of_turn_ends_the_replay_but_not_the_score():
    for board in with_its_copy(three_no_trumps("9", "D4 D5 DQ DK\nC5 ^L CA C4 C3\n*")):
        assert isinstance(board.error, Irregularity)
        assert "trick 2: South leads CA out of turn" in str(board.error)
        assert (play_of(board), score_of(board)) == ("D4 D5 DQ DK", Score(400, 0))


@pytest.mark.parametrize(("result", "tricks"), [("?", 12), ("12", 12), ("13", None)])
def test_a_lead_out_of_turn_decides_who_wins_the_trick(result, tricks):
    # Nobody can follow, so each trick is its leader's: East's first, and then South's.
    ranks = "AKQJT98765432"
    rows = [f"H{rank} {'^L ' * (rank == 'K')}D{rank} C{rank} S{rank}" for rank in ranks]
    solid = f"N:{ranks}... .{ranks}.. ..{ranks}. ...{ranks}"
    board = one_board(three_no_trumps(result, "\n".join(rows)).replace(DEAL, solid))
    assert board.result == tricks
    assert isinstance(board.error, Irregularity) == (tricks is not None)


@pytest.mark.parametrize(
    "comment",
    [
        f'{{ compare\n[Board "9"]\n[Deal "{OTHER}"]\n}}',
        f'{{ compare\n[Board "9"]\n[Deal "{OTHER}"]\nand {{ this }}',
        f'{{ compare\n\n[Board "9"]\n{{\n[Deal "{OTHER}"]\n}}',
        f'{{ compare\n\n[Board "9"]\n{{ inner }}\n[Deal "{OTHER}"]\n}}',
        f'{{ outer {{inner}}\n[Deal "{OTHER}"]\n}}',
        f'; {{ [Deal "{OTHER}"]',
        '{ a { b }\n[Site "}"] ; }',
    ],
)
def test_nothing_in_a_comment_makes_a_board(comment):
    found = boards(f'{BARE}{comment}\n[Vulnerable "All"]\n\n{BARE.replace("1", "2")}{{ end }}')
    assert [(board.number, str(board.deal)) for board in found] == [("1", DEAL), ("2", DEAL)]
    assert found[0].tags["Vulnerable"] == "All"


def test_a_comment_that_may_have_swallowed_a_game_is_pointed_out():
    (note,) = one_board(f"{BARE}{{ open\n{BARE.replace('1', '2')}{{ shut }}").notes
    assert "from line 4 to line 8 holds a deal" in str(note)


@pytest.mark.parametrize("own", ['[Board "1"]', '[Board "#"]', '[Board "1"][Deal "?"]'])
def test_a_game_of_the_same_board_has_its_deal_dealer_and_vulnerability(own):
    table = f'\n{own}\n[Declarer "S"][Contract "3NT"][Result "9"]\n'
    found = boards(f'{BARE}[Vulnerable "NS"]\n{table}{table}')
    for again in (*found[1:], *boards(written(found))[1:]):
        assert (str(again.deal), again.dealer, score_of(again)) == (DEAL, Seat.NORTH, Score(600, 0))
    assert [board.line for board in found] == [3, 6, 9]


def test_another_board_does_not_get_the_last_deal():
    found = boards(f'{BARE}\n[Board "2"][Declarer "S"][Contract "3NT"][Result "9"]')
    for _, second in (found, boards(written(found))):
        assert (second.deal, score_of(second)) == (None, Score(400, 0))
