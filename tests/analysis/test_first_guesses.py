"""The calls that a person tries first in a notebook."""

import json
from io import StringIO

import numpy as np
import pytest

from tests.cli.running import whist_json
from tests.oracles import best_of, minimax
from whistsolver import (
    Deal,
    DealError,
    NotationError,
    Position,
    Seat,
    SoloRules,
    Solver,
    WhistError,
)
from whistsolver.analysis import (
    CARD_COLUMNS,
    BidView,
    SeatView,
    advise_bid,
    advise_call,
    advise_card,
    deal_array,
    find_puzzles,
    review_board,
    solve_board,
    solve_deals,
    solve_tables,
    tabulate_board,
    to_json,
)
from whistsolver.analysis.formats import read_boards

FINESSE = "N:AQ... 43... 52... K6..."
ENDING = "N:4.KJ6.7. ..6.A763 3.Q.5.K8 8.4.AJT."
HAND = "AK8.643.A9842.65"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "Åsa.pbn"
    path.write_text(f'[Board "3"]\n[North "Åsa"]\n[Deal "{FINESSE}"]\n', "utf-8")
    return path


def test_boards_are_read_from_a_path_or_any_open_file(file):
    with file.open("rb") as binary, file.open(encoding="utf-8") as text:
        for source in (file, str(file), binary, text, StringIO(file.read_text("utf-8"))):
            (board,) = read_boards(source)
            assert (str(board.deal), board.tags["North"]) == (FINESSE, "Åsa")
    assert solve_board(file, leader="S").tricks.exact == (2, 0)


def test_text_is_solved_as_it_says_unless_a_keyword_overrides_it():
    text = f"Nollspel\nFörhand: Nord\n{ENDING}"
    assert solve_board(text).position == Position.from_pbn(ENDING, "N", "nollspel")
    assert solve_board(text, leader="W").position == Position.from_pbn(ENDING, "W", "nollspel")


def test_an_x_is_whichever_card_is_played():
    solution = solve_board("N:Axx... Kxx... QJx... T98...", leader="N", played="S4 SK")
    assert solution.position.deal.holder("S4") is Seat.NORTH


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("no deal", NotationError),
        ("N:AA... 43... 52... K6...", DealError),
        (f"{FINESSE}\n{ENDING}", WhistError),
    ],
)
def test_text_that_is_not_one_deal_is_refused(text, error):
    with pytest.raises(error):
        solve_board(text)


@pytest.mark.parametrize("ask", [solve_board, tabulate_board, review_board])
def test_threads_and_memory_reach_the_solver(ask, monkeypatch):
    made = []
    monkeypatch.setattr(
        "whistsolver.analysis.questions.Solver", lambda *size: made.append(size) or Solver(*size)
    )
    ask(FINESSE, threads=1, memory_mb=8, **({"played": "S3"} if ask is review_board else {}))
    assert made == [(1, 8)]
    with pytest.raises(WhistError, match="its own threads"):
        ask(FINESSE, threads=1, solver=Solver(1))


def test_json_of_advice_a_why_and_a_puzzle_is_the_commands():
    def as_printed(result):
        return json.loads(json.dumps(to_json(result)))

    seat, quick = f"--seat E --hand {HAND} --samples 20", {"samples": 20, "reasons": True}
    left = {"hand": "AQ...", "unseen": "K65432...", "played": "S2 S3"}
    hint = advise_card(SeatView.from_text(seat="S", leader="N", won=(5, 6), **left), **quick)
    options = " ".join(f"--{name} '{text}'" for name, text in left.items())
    assert as_printed(hint) == whist_json(
        f"hint --seat S --leader N --won 5-6 {options} --samples 20"
    )
    bid = advise_bid(BidView.from_text(seat="E", hand=HAND), **quick)
    assert as_printed(bid) == whist_json(f"bid {seat}")
    call = advise_call(BidView.from_text(seat="E", hand=HAND, game="batak", dealer="S"), **quick)
    assert as_printed(call) == whist_json(f"bid {seat} --game batak --dealer S")
    why = solve_board(FINESSE, leader="S", played="S2 S6", why="SA").why
    solved = whist_json(f"solve '{FINESSE}' --leader S --played 'S2 S6' --why SA")
    assert as_printed(why) == solved["why"]
    puzzle = next(iter(find_puzzles(seed=1, level=1)))
    assert [as_printed(puzzle)] == whist_json("puzzle --seed 1 --level 1 --count 1")["puzzles"]
    with pytest.raises(TypeError, match="not a Deal"):
        to_json(Deal.parse(FINESSE))


def lines_of(result):
    return [" ".join(line.split()) for line in repr(result).splitlines()]


def test_results_print_their_answer():
    play = {"leader": "S", "played": "S2 S6"}
    solution = solve_board(FINESSE, why="SA", **play)
    assert lines_of(solution)[1:4] == ["card tricks", "SA NS 1, EW 1", "SQ NS 2, EW 0 best"]
    assert lines_of(solution.why) == [f"Why: {solution.why}"]
    assert lines_of(tabulate_board(FINESSE))[1:3] == [
        "N E S W",
        "spel NS 1, EW 1 NS 2, EW 0 NS 2, EW 0 NS 2, EW 0",
    ]
    assert lines_of(review_board(FINESSE, leader="S", played="S2 S6 SA")) == [
        "Report: Review: NS 1, EW 1, where best play gives NS 2, EW 0",
        "trick seat card lost better",
        "1 N SA 1 SQ",
    ]
    tops = {"seat": "E", "hand": "AKQ.AKQ.AKQ.AKQJ"}
    hint = lines_of(advise_card(SeatView.from_text(**tops, bids="HA"), samples=3))
    assert hint[1] == "card tricks points error win"
    assert [line[3:] for line in hint[2:]] == ["13.00 7.00 0.00 1.00"] * 13
    assert lines_of(advise_bid(BidView.from_text(**tops), samples=20))[0].startswith(
        "BidAdvice: red"
    )
    batak = BidView.from_text(**tops, game="batak", dealer="S")
    assert lines_of(advise_call(batak, samples=20))[1] == "call tricks points error"


DEALS = [Deal.random(seed, cards=3) for seed in range(24)]
LEADERS, TRUMPS = list("NESW") * 6, ["S", None, "hearts"] * 8
MODES = ["spel"] * 17 + ["nollspel"] * 7


@pytest.mark.parametrize(
    "form", [list, deal_array, iter, lambda deals: np.array([*map(str, deals)])]
)
def test_each_deal_has_its_own_leader_mode_and_trumps(form):
    positions = list(map(Position.from_pbn, DEALS, LEADERS, MODES, TRUMPS))
    truth = list(map(minimax, positions))
    tricks = solve_deals(form(DEALS), np.array(LEADERS), MODES, TRUMPS, threads=2)
    assert tricks.tolist() == [best_of(*each).ns for each in zip(positions, truth, strict=True)]
    table = solve_deals(form(DEALS), LEADERS, MODES, TRUMPS, cards=True)
    for row, values in zip(table.tolist(), truth, strict=True):
        named = {card: ns for card, ns in zip(CARD_COLUMNS, row, strict=True) if ns >= 0}
        assert named == {str(card): tricks.ns for card, tricks in values.items()}


def test_each_deal_has_its_own_declarer():
    rules = [SoloRules("N"), SoloRules("E")]
    assert solve_deals([FINESSE] * 2, "W", trump="S", rules=rules).tolist() == [2, 0]
    assert solve_tables([FINESSE])[0, 0].tolist() == [1, 2, 2, 2]


def test_a_list_that_does_not_fit_the_deals_is_refused():
    with pytest.raises(WhistError, match="leader must have one value for each deal: 2, not 3"):
        solve_deals([FINESSE] * 2, ["N", "E", "S"])
    with pytest.raises(NotationError, match="row 1: 'X' is not a suit"):
        solve_deals([FINESSE] * 2, trump=["S", "X"])
