import json

import pytest

from tests.analysis.formats.samples import DEAL, boards
from tests.cli.running import whist
from tests.paths import SHARED
from whistsolver import Seat, Suit

NORTH, EAST, SOUTH, WEST = DEAL[2:].split()
GIB = f"{WEST} {NORTH} {EAST} {SOUTH}:99998888AAAA77776666"
needs_lists = pytest.mark.skipif(
    not (SHARED / "lists").is_dir(), reason="the published lists are not part of the project"
)


def test_a_dds_list_gives_the_start_of_play_and_keeps_its_answers():
    first, second = boards(
        f'NUMBER 2 \nPBN 1 2 1 3 "{DEAL}" \nFUT 1 0 3 0 4 \nPAR2 "400" "3N-NS" \n'
        f'PBN 0 1 4 0 "{DEAL}"\nTABLE 1 2\n'
    )
    assert (str(first.deal), first.dealer, first.leader) == (DEAL, Seat.EAST, Seat.WEST)
    assert first.tags == {"Vulnerable": "NS", "DdsFut": "1 0 3 0 4", "DdsPar2": '"400" "3N-NS"'}
    assert second.tags == {"Vulnerable": "All", "DdsTable": "1 2"}
    assert (first.trump, second.trump) == (Suit.HEARTS, None)


def test_a_gib_line_starts_with_west():
    (board,) = boards(f"My library\n{GIB}\n")
    assert (str(board.deal), board.tags) == (DEAL, {"GibResults": "99998888AAAA77776666"})


@pytest.mark.parametrize("fault", [GIB[:-1], GIB.replace("Q", "K", 1), f'PBN 0 0 5 0 "{DEAL}"'])
def test_a_faulty_line_keeps_its_place(fault):
    found = boards(f"{fault}\n{GIB}\n{fault}\n{GIB}")
    assert [board.error and board.error.line for board in found] == [1, None, 3, None]


def batch(name, options=""):
    path = SHARED / "lists" / name
    rows = map(json.loads, whist(f"batch {options}", str(path)).stdout.splitlines())
    pairs = list(zip(boards(path.read_bytes()), rows, strict=True))
    assert len(pairs) == 10
    return pairs


@needs_lists
def test_a_batch_of_the_published_dds_list_has_its_answers():
    for board, row in batch("dds-list.txt"):
        count, *numbers = map(int, board.tags["DdsFut"].split())
        assert row["tricks"][str(board.leader.side).lower()] == max(numbers[-count:])


@needs_lists
def test_a_batch_of_the_published_gib_library_has_its_answers():
    for board, row in batch("gib-library.txt", "--trump S --leader E"):
        assert row["tricks"]["ns"] == int(board.tags["GibResults"][5], 16)
