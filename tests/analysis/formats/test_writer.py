from dataclasses import replace
from random import Random

import pytest

from tests.analysis.formats.random_boards import declared_boards, random_boards
from tests.analysis.formats.samples import (
    BATAK,
    BATAK_PLAY,
    BRIDGE,
    BRIDGE_PLAY,
    DEAL,
    LIN,
    LINK,
    RECORD,
    RECORD_PLAY,
    boards,
    facts,
    one_board,
    play_of,
    written,
)
from tests.paths import DATA
from whistsolver import Mode, Seat, Suit
from whistsolver.analysis.formats import FormatError
from whistsolver.games import game_named


def test_random_games_come_back_as_they_were_written():
    originals = list(random_boards(100))
    text = written(originals)
    assert list(map(facts, boards(text))) == list(map(facts, originals))
    assert written(boards(text)) == text


def test_bridge_and_batak_come_back_as_they_were_written():
    ends, originals = zip(*declared_boards(80), strict=True)
    assert not all(board.contract.is_played for board in originals)
    text = written(originals)
    for end, before, after in zip(ends, originals, boards(text), strict=True):
        assert (after.error, after.names_game, after.game) == (None, True, before.game)
        assert (after.deal, after.contract, after.played) == (end.deal, before.contract, end.played)
        if end.is_over:
            assert after.result == end.tricks_won.of(end.rules.side_of(after.contract.bidder))
    assert written(boards(text)) == text


def test_endplay_finds_the_same_auctions_and_the_same_tricks():
    pbn = pytest.importorskip("endplay.parsers.pbn")
    ends, originals = zip(*declared_boards(80), strict=True)
    for end, ours, theirs in zip(ends, originals, pbn.loads(written(originals)), strict=True):
        assert theirs.deal.to_pbn() == str(ours.deal)
        cards = ["SHDCN"[card.suit] + card.rank.abbr for card in theirs.play]
        for place, trick in enumerate(end.finished_tricks):
            # It goes round the other way in Batak, from the same lead.
            lead, *rest = map(str, trick.cards)
            assert cards[4 * place : 4 * place + 4] == [lead, *rest[:: end.rules.direction]]
        if ours.game.name == "bridge":
            assert len(theirs.auction) == len(ours.contract.calls)
            assert theirs.contract.is_passout() != ours.contract.is_played
            if end.is_over:
                score = ours.contract.score(end.tricks_won).net(ours.contract.bidder.side)
                assert theirs.contract.score(theirs.vul) == score


@pytest.mark.parametrize("text", [LIN, BRIDGE, f'[Deal "{DEAL}"]\n[Play "E"]\nD4 D5 DQ DK'])
def test_a_converted_file_says_no_more_than_it_did(text):
    before = one_board(text)
    after = one_board(written([before]))
    assert (facts(after), after.names_game) == (facts(before), False)
    assert after.tags.get("Vulnerable") == before.tags.get("Vulnerable")


def test_endplay_finds_the_same_deals_and_the_same_order_of_play():
    pbn = pytest.importorskip("endplay.parsers.pbn")
    originals = [*random_boards(100), *boards(LIN), *boards(BRIDGE), *boards(DEAL)]
    for ours, theirs in zip(originals, pbn.loads(written(originals)), strict=True):
        assert theirs.deal.to_pbn() == str(ours.deal)
        cards = ["SHDC"[card.suit] + card.rank.abbr for card in theirs.play]
        assert cards == play_of(ours).split()


def test_unknown_tags_sections_notes_and_marks_are_kept():
    extra = '[Cake "lemon"]\n[ScoreTable "Names\\20L;Score"]\n"Ann  & Bo" 3\n"Cy" 0\n'
    text = written(boards(BRIDGE.replace("DA D3", "DA =1= D3") + '[Note "1:bold"]\n' + extra))
    assert extra in text
    assert '1H =1= Pass 4H X\nAP\n[Note "1:four or more"]\n[Play "E"]\nDA =1= D3' in text
    assert text.endswith('*\n[Note "1:bold"]\n')


@pytest.mark.parametrize(
    "value", ['a "b"', "C:\\", "\\\\x", '"][Deal "', "#", "##x", "{;%", "Åsa ♠"]
)
def test_any_value_comes_back_as_text(value):
    board = replace(one_board(RECORD), tags={"Event": value})
    found = boards(written([board, board]))
    assert [(each.tags["Event"], play_of(each)) for each in found] == [(value, RECORD_PLAY)] * 2


def test_a_backslash_is_escaped_except_before_the_width_of_a_column():
    tags = {"North": r"A\B\2", "ScoreTable": r"Names\20L;Score"}
    text = written([replace(one_board(RECORD), tags=tags)])
    assert r'[North "A\\B\\2"]' in text
    assert r'[ScoreTable "Names\20L;Score"]' in text


ENDING = '[Deal "N:4.KJ6.7. ..6.A763 3.Q.5.K8 8.4.AJT."]\n'
TWO_TRICKS = '[Play "E"]\nC3 CK H4 H6\nD6 D5 DA D7\n*\n'
RUFFED, NOT_RUFFED = "C3 CK H4 H6 D7 D6 D5 DA", "C3 CK H4 H6 D5 DA D7 D6"


@pytest.mark.parametrize(
    ("text", "play"),
    [
        (ENDING + TWO_TRICKS, NOT_RUFFED),
        (ENDING + '[Contract "H"]\n' + TWO_TRICKS, RUFFED),
        (ENDING + '[Trumps "H"]\n' + TWO_TRICKS, RUFFED),
        (ENDING + '[Contract "NT"]\n[Declarer "N"]\n' + TWO_TRICKS, NOT_RUFFED),
        (ENDING + '[Contract "Nollspel"]\n' + TWO_TRICKS, NOT_RUFFED),
        (ENDING + '[Game "swedish"]\n' + TWO_TRICKS, NOT_RUFFED),
        (ENDING + '[Game "bridge"]\n[Contract "?"]\n' + TWO_TRICKS, NOT_RUFFED),
        ("handviewer.html?n=s4hkj6d7&e=d6ca763&s=s3hqd5ck8&w=s8h4dajt&a=-eh&p=c3ck", "C3 CK"),
    ],
)
def test_endplay_opens_an_ending_and_no_contract_is_read_back(text, play):
    pbn = pytest.importorskip("endplay.parsers.pbn")
    before = one_board(text)
    (theirs,) = pbn.loads(record := written([before]))
    assert ["SHDC"[card.suit] + card.rank.abbr for card in theirs.play] == play.split()
    after = one_board(record)
    assert (after.error, after.contract, after.mode) == (None, None, before.mode)
    assert (after.leader, after.trump, play_of(after)) == (Seat.EAST, before.trump, play)


def test_a_contract_put_in_place_of_the_stand_in_counts():
    record = written(boards(f'[Deal "{DEAL}"]\n[Play "E"]\nD4 D5 DQ DK\n*'))
    assert str(one_board(record.replace('"1NT"', '"3NT"')).contract) == "3NT by North"


def test_a_value_cannot_start_a_line_or_control_a_terminal():
    board = replace(one_board(RECORD), tags={"Event": "a\n\nb\x1b[2J"})
    assert one_board(written([board])).tags["Event"] == "a  b [2J"


def test_vulnerability_and_result_get_the_standards_export_spelling():
    text = written(boards(BRIDGE.replace('"9"]', '"NS 9"][Vulnerable "N-S "]')))
    assert '[Vulnerable "NS"]' in text
    assert '[Result "9"]' in text


def test_a_changed_play_replaces_the_one_that_was_read():
    board = one_board(RECORD)
    assert play_of(one_board(written([replace(board, played=board.played[:3])]))) == "D4 D5 DQ"


@pytest.mark.parametrize(("old", "new"), [("CA C4", "CA S3"), ("Q72", "Q7"), ("C5 D3", "C4 D3")])
def test_a_faulty_board_is_written_as_it_was_read(old, new):
    assert new in written(boards(RECORD.replace(old, new)))


def test_a_newer_format_is_refused_and_not_relabelled():
    found = boards(f'[WhistFormat "2"]\n{RECORD}')
    assert found[0].deal is None
    assert str(found[0].error).startswith("line 1: this record is in format '2'")
    assert '[WhistFormat "2"]' in written(found)


def test_a_stored_record_of_format_1_still_opens():
    path = DATA / "record-format-1.pbn"
    spel, nollspel, classic = boards(path.read_bytes())
    assert {(board.error, str(board.deal)) for board in (spel, nollspel, classic)} == {(None, DEAL)}
    assert (spel.contract.bidder, play_of(spel)) == (Seat.SOUTH, RECORD_PLAY)
    assert spel.tags["Site"] == 'Café "Ruter"'
    assert (nollspel.contract.mode, nollspel.game.game_to) == (Mode.NOLLSPEL, 7)
    assert (classic.trump, classic.game.honours, play_of(classic)) == (
        Suit.HEARTS,
        True,
        BRIDGE_PLAY,
    )


def test_stored_records_of_bridge_and_batak_in_format_1_still_open():
    data = DATA
    claimed, passed_out = boards((data / "bridge-format-1.pbn").read_bytes())
    assert (str(claimed.contract), claimed.result) == ("4HX by North", 9)
    assert (claimed.game, play_of(claimed)) == (game_named("bridge", "vulnerable=ns"), BRIDGE_PLAY)
    assert (passed_out.error, passed_out.contract.is_played) == (None, False)
    played, noted = boards((data / "batak-format-1.pbn").read_bytes())
    assert (played.contract.bids_text, play_of(played)) == ("5 pass pass pass H", BATAK_PLAY)
    assert (noted.contract.bids_text, noted.game.head_trick, noted.result) == ("7C by N", False, 6)


@pytest.mark.parametrize(
    "text", [RECORD, BRIDGE, BATAK, LIN, LINK], ids=["record", "pbn", "batak", "lin", "link"]
)
def test_a_damaged_file_is_refused_or_read_and_what_is_read_can_be_written(text):
    generator = Random(2)
    pieces = [
        "",
        *(bytes([byte]).decode("latin-1") for byte in b'[]{}";%#\\\n -*+|,&=(^1SAx\xb2\0'),
    ]
    sound = 0
    for _ in range(400):
        characters = list(text)
        for _ in range(generator.randint(1, 4)):
            start = generator.randrange(len(characters))
            characters[start : start + generator.choice([0, 1, 1, 9])] = generator.choice(pieces)
        try:
            found = boards("".join(characters).encode("latin-1"))
        except FormatError:
            continue
        written(found)
        for board in found:
            if board.deal and not board.error:
                sound += 1
                again = one_board(written([board]))
                assert (again.error, again.deal, again.played) == (None, board.deal, board.played)
    assert sound > 10


@pytest.mark.parametrize(
    "text",
    [RECORD, f'[Game "classic"][Dealer "N"][Deal "{DEAL}"][Bids "HA"]', BRIDGE, BATAK],
    ids=["swedish", "classic", "bridge", "batak"],
)
def test_a_game_under_another_name_is_written_and_read_back(text):
    board = one_board(text)
    name = f"written-{board.game.name}"
    game = type("Renamed", (type(board.game),), {"name": name})()
    contract = replace(board.contract, game=game)
    renamed = replace(board, game=game, contract=contract, is_game_inferred=False)
    record = written([renamed])
    assert f'[Game "{name}"]' in record
    again = one_board(record)
    assert again.error is None
    assert (facts(again), again.calls) == (facts(renamed), board.calls)
