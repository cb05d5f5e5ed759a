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


def test_a_statement_outside_a_record_is_not_dropped_in_silence():
    (note,) = one_board(f"Nollspel\n\n{BARE}").notes
    assert "'Nollspel', on line 1" in str(note)
