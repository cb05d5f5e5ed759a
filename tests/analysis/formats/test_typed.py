from itertools import count, islice
from random import Random

import pytest

from tests.solver.notation.spellings import Writer, pbn, shuffled_hands
from whistsolver import Seat
from whistsolver.analysis.formats.text.typed import read_typed_boards

FIRST, SECOND = "N:A... K... Q... J...", "N:2... 3... 4... 5..."


def boards(text):
    return list(read_typed_boards(enumerate(text.splitlines(), 1)))


@pytest.mark.parametrize("layout", ["string", "listed", "compass"])
def test_many_deals_are_read_in_order(layout):
    for seed in range(30):
        generator, writer = Random(seed), Writer(seed)
        deals = [shuffled_hands(generator) for _ in range(3)]
        text = "\n\n".join(
            f"Board {number}\n{getattr(writer, layout)(hands)}"
            for number, hands in enumerate(deals, 7)
        )
        found = [(board.number, str(board.deal)) for board in boards(text)]
        assert found == list(zip("789", map(pbn, deals), strict=True)), text


@pytest.mark.parametrize(
    "bad",
    ["N:A... Z... Q... J...", "N:A... K...", "Z:A... K... Q... J...", "North: ♠A z", "N:" * 9000],
    ids=range(5),
)
def test_a_bad_deal_is_reported_with_its_line_and_the_next_is_read(bad):
    first, faulty, second = boards(f"{FIRST}\n\n{bad}\n{SECOND}")
    assert (str(first.deal), faulty.deal, str(second.deal)) == (FIRST, None, SECOND)
    assert str(faulty.error).startswith("line 3: ")


@pytest.mark.parametrize("title", ["Dealer: West", "Board 1, dealt by West", "Giv: Väst"])
def test_a_title_may_name_the_dealer(title):
    first, second = boards(f"{title}\n{FIRST}\n{SECOND}")
    assert (first.dealer, second.dealer) == (Seat.WEST, None)


def test_a_repeated_string_is_a_board_each_time():
    assert len(boards(f"{FIRST}\n{FIRST}")) == 2


def test_a_wrapped_string_is_one_deal():
    assert [str(board.deal) for board in boards("N:A... K... Q...\nJ...")] == [FIRST]


def test_lines_are_read_as_a_stream():
    endless = ((number, f"{'NESW'[number % 4]}: ♠{number % 4 + 2}") for number in count(4))
    assert [board.line for board in islice(read_typed_boards(endless), 3)] == [4, 8, 12]
