"""Nothing in a file of records is lost in silence."""

import io
from itertools import cycle

import pytest

from tests.analysis.formats.samples import (
    BRIDGE,
    DEAL,
    LIN,
    LINK,
    RECORD,
    RECORD_PLAY,
    boards,
    facts,
    one_board,
    play_of,
)
from tests.cli.running import whist
from tests.solver.notation.test_layouts import signless, stacked
from whistsolver.analysis.formats.lines import Line
from whistsolver.analysis.formats.pbn import tokens

ENDING = "N:4.KJ6.7. ..6.A763 3.Q.5.K8 8.4.AJT."
BARE = f'[Dealer "N"]\n[Deal "{DEAL}"]\n'
PLAYED_IN = '[Contract "4H"]\n[Declarer "N"]\n'
RECORDS = {
    "tags": BARE,
    "a play": RECORD,
    "a play with no star": RECORD.replace("*\n", ""),
    "a table": BARE + '[ScoreTable "PairId_NS;PairId_EW"]\n1 2\n3 4\n',
    "an open comment": BARE + "{ never closed\n",
    "LIN": LIN,
    "a link": LINK + "\n",
}
TYPED = {
    "a string": ENDING,
    "seats": "North: 4.KJ6.7.\nEast: ..6.A763\nSouth: 3.Q.5.K8\nWest: 8.4.AJT.",
    "a web page": stacked(ENDING),
    "no signs": "\n" + signless(ENDING, "---"),
    "a link": "https://example.org/?deal=" + ENDING.replace(" ", "+"),
}


@pytest.mark.parametrize("record", RECORDS)
@pytest.mark.parametrize("typed", TYPED)
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_typed_deal_among_records_is_a_board(record, typed, gap):
    found = boards(f"{RECORDS[record]}{gap}{TYPED[typed]}\n\n{RECORDS[record]}")
    assert [(str(b.deal), b.error) for b in found] == [(DEAL, None), (ENDING, None), (DEAL, None)]
    assert found[1].number == "2"
    assert facts(found[0]) == facts(one_board(RECORDS[record]))


def test_typed_deals_come_first_and_last_with_what_is_said_of_them():
    first, _, last = boards(f"{ENDING}\n\n{RECORD}\nBoard 9\nNollspel\nLeader: S\n{ENDING}")
    assert (first.number, first.mode) == ("1", None)
    assert (last.number, str(last.mode), str(last.leader)) == ("9", "nollspel", "S")


@pytest.mark.parametrize(
    "typed", [DEAL.replace("Q72", "A72"), signless(DEAL).replace("J94", "A94")]
)
def test_a_slip_in_such_a_deal_is_a_fault(typed):
    assert "both hold" in str(boards(f"{RECORD}\n{typed}")[1].error)


@pytest.mark.parametrize(
    "text",
    [
        f"{RECORD}\n{signless(DEAL)}\n",
        f"{stacked(DEAL)}\n\n{RECORD}",
        f"{RECORD}\nNorth held Q72.AJ85.K.KQJT3, see https://example.org.\n",
        f"{RECORD}{{\n{ENDING}\n}}\n% {ENDING}\n; {ENDING}",
    ],
)
def test_a_games_own_diagram_and_remarks_are_no_boards(text):
    assert facts(one_board(text)) == facts(one_board(RECORD))


@pytest.mark.parametrize("remark", ["{ oops", "{ oops\nand more words", "{"])
@pytest.mark.parametrize("later", ["", "{ a sound comment }\n"])
@pytest.mark.parametrize("after", ['[Board "5"]', '[Result "9"]', "4H X", "DA D3 D6 DK"])
def test_all_that_follows_an_open_comment_is_read(after, later, remark):
    second = BRIDGE.replace('"5"', '"6"') + later
    found = boards(BRIDGE.replace(after, f"{after} {remark}") + "\n" + second)
    assert list(map(facts, found)) == list(map(facts, boards(f"{BRIDGE}\n{second}")))
    assert "lacks its closing brace" in str(found[0].notes[0])


@pytest.mark.parametrize(
    "text",
    [
        RECORD.replace("DK\n", "DK { oops\n").replace("C3\n", "C3 { fine }\n"),
        RECORD.replace('[Bids "C5 D3"]', '{ oops [Bids "C5 D3"]') + "{ fine }",
        RECORD.replace('[Bids "C5 D3"]', '{ oops [Bids "C5 D3"] { fine }'),
    ],
)
def test_a_later_comment_does_not_close_an_open_one(text):
    board = one_board(text)
    assert (board.tags["Bids"], play_of(board)) == ("C5 D3", RECORD_PLAY)


@pytest.mark.parametrize("end", [[], ["}"]])
@pytest.mark.parametrize("unit", [["{a", '[A "b"]'], ["{a", "b"], ["{ { }"]])
def test_each_line_is_looked_at_only_a_few_times(unit, end, monkeypatch):
    # A brace at the end closes the last comment, which then holds the last tag.
    tags = 500 - len(end) if '[A "b"]' in unit else 0
    looks, take = [], tokens._LookAhead.take
    monkeypatch.setattr(tokens._LookAhead, "take", lambda self: looks.append(1) or take(self))
    lines = [Line(*each) for each in enumerate(unit * 500 + end, 1)]
    found = list(tokens.Tokenizer(lines))
    assert sum(isinstance(token, tokens.Tag) for token in found) == tags
    assert len(looks) < 5 * len(lines)


class Endless(io.RawIOBase):
    def __init__(self, text):
        self.data, self.count = cycle(text.encode()), 0

    def readable(self):
        return True

    def read(self, size):
        self.count += size
        assert self.count < 2_000_000, "the reader went on past its time"
        return bytes(next(self.data) for _ in range(size))


def test_a_file_that_gives_no_deal_is_left_when_the_time_is_up():
    result = whist("solve - --timeout 0.001", stdin=Endless('{a\n[A "b"]\n\n'))
    assert "the time ran out" in result.stderr


SAID = "Nollspel\nFörhand: Syd\n"


def terms(board):
    return str(board.mode), str(board.leader), len(board.notes)


@pytest.mark.parametrize("shape", ["{0}{1}", "{0}\n{1}", "{1}{0}", "{1}\n{0}"])
@pytest.mark.parametrize("record", [BARE, RECORDS["a table"], TYPED["a link"] + "\n"])
def test_a_statement_outside_a_lone_record_is_obeyed(record, shape):
    assert terms(one_board(shape.format(SAID, record))) == ("nollspel", "S", 0)


@pytest.mark.parametrize("other", [BARE, ENDING + "\n"])
@pytest.mark.parametrize("own", [SAID + BARE, BARE + SAID])
def test_it_goes_with_the_record_that_no_empty_line_parts_it_from(own, other):
    found = list(map(terms, boards(f"{other}\n{own}\n{other}")))
    assert found == [("None", "None", 0), ("nollspel", "S", 0), ("None", "None", 0)]


def test_one_that_may_go_with_either_record_is_pointed_out_at_both():
    assert list(map(terms, boards(f"{BARE}\n{SAID}\n{BARE}"))) == [("None", "None", 2)] * 2


@pytest.mark.parametrize(
    ("said", "record"), [("Nollspel", RECORD), ("Dealer: W", BARE), ("Vul: perhaps", LIN)]
)
def test_one_that_the_record_does_not_bear_out_gets_a_note(said, record):
    board = one_board(f"{record}\n{said}")
    assert facts(board) == facts(one_board(record))
    assert said in str(board.notes[-1])


@pytest.mark.parametrize("shape", ["Nollspel {}", "{} Nollspel", "{}\nNollspel {{ as agreed }}"])
def test_one_beside_a_tag_or_a_comment_is_obeyed(shape):
    assert terms(one_board(shape.format(f'[Deal "{DEAL}"]'))) == ("nollspel", "None", 0)


def test_one_that_agrees_needs_no_note():
    assert one_board(f"North deals. 4H by North\n{BARE}{PLAYED_IN}").notes == ()


def test_a_statement_before_a_link_is_about_that_link():
    link = TYPED["a link"]
    assert [str(b.mode) for b in boards(f"Spel: {link}\nNollspel: {link}")] == ["spel", "nollspel"]
