import _thread
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Timer

import pytest

from tests.oracles import best_of, minimax, random_position, reference
from whistsolver import (
    Deal,
    Mode,
    Position,
    SearchInterrupted,
    SearchTimeout,
    Seat,
    Side,
    Solver,
    Tricks,
    WhistError,
    engine,
)
from whistsolver.search import narrowing
from whistsolver.search.question import hands_before_lead

# Every hand has the same pattern, so hardly any two cards touch. It takes very long in nollspel.
ENDLESS = Position.from_pbn(
    "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62", "N", "nollspel"
)


def reference_of(tricks):
    return [row for row in reference("nollspel-positions") if row[0].tricks_left == tricks]


def test_forced_and_touching_cards_all_get_values():
    position = Position.from_pbn("N:AKQ... 2.32.. ..AKQ. ...AKQ", "N")
    assert {str(c): t for c, t in Solver().card_values(position).items()} == {
        "SA": (3, 0),
        "SK": (3, 0),
        "SQ": (3, 0),
    }
    assert list(Solver().card_values(position.play("SQ")).values()) == [Tricks(3, 0)]


def test_a_finished_hand_has_its_tricks_and_no_cards():
    position = Position.from_pbn("N:A... K... Q... J...", "W", played="SJ SA SK SQ")
    assert Solver().tricks(position) == Tricks(1, 0)
    assert Solver().card_values(position) == {}
    assert Solver().best_line(position) == []


@pytest.mark.parametrize("mode", Mode)
def test_by_leader_agrees_with_minimax(mode):
    deal, heard = Deal.random(5, cards=4), {}
    table = Solver().by_leader(str(deal), mode.value, "H", on_value=heard.__setitem__)
    positions = {seat: Position.from_pbn(deal, seat, mode, "H") for seat in Seat}
    assert table == heard == {seat: best_of(p, minimax(p)) for seat, p in positions.items()}


def test_the_table_lasts_from_one_card_to_the_next():
    position = Position(Deal.random(2, cards=10), Seat.EAST, Mode.NOLLSPEL)
    warm, cold = Solver(threads=1), Solver(threads=1)
    following = position.play(next(iter(warm.card_values(position))))
    before = warm.nodes
    assert warm.tricks(following) == cold.tricks(following)
    assert warm.nodes - before < cold.nodes / 4


def test_one_solver_serves_many_threads_at_once():
    solver, rows = Solver(threads=2, memory_mb=2), reference_of(8) * 2
    with ThreadPoolExecutor(6) as pool:
        values = list(pool.map(solver.card_values, [row[0] for row in rows]))
    assert [{str(c): t.ns for c, t in v.items()} for v in values] == [row[2] for row in rows]


def test_many_positions_come_back_in_order():
    positions = [random_position(seed, 3, list(Mode)[seed % 2]) for seed in range(150)]
    expected = list(map(minimax, positions))
    assert list(Solver(threads=3).many_card_values(positions)) == expected
    assert list(Solver().many_tricks(positions)) == list(map(best_of, positions, expected))


def test_many_reads_its_positions_lazily():
    values = Solver().many_tricks(random_position(seed, 2, Mode.SPEL) for seed in count())
    first = random_position(0, 2, Mode.SPEL)
    assert next(values) == best_of(first, minimax(first))
    values.close()


@pytest.mark.parametrize("limit", [1 << 18, 1 << 20])
def test_a_table_keeps_within_its_limit(limit):
    used = []
    table = engine.ProofTable(1 << 22)
    table.set_limit(limit)
    order = engine.move_order(engine.Kind.NOLLSPEL)
    searcher = engine.Searcher(table, order, None)
    # The check that looks at the table runs only now and then, so one deal may be too short.
    for position, *_ in reference_of(11)[:6]:
        searcher.start(hands_before_lead(position), 0, 0, lambda: used.append(table.bytes_used))
        for need in range(1, 12):
            searcher.reaches([], need, True)
    assert limit / 4 < max(used) <= limit


@pytest.mark.parametrize("threads", [1, 2])
def test_a_long_nollspel_is_closed_in_on_from_both_ends_with_the_same_values(threads, monkeypatch):
    steps, easiest = [], narrowing._easiest
    monkeypatch.setattr(narrowing, "_NODES_OF_A_HARD_SEARCH", 1)
    monkeypatch.setattr(narrowing, "_easiest", lambda *given: steps.append(1) or easiest(*given))
    rows = [row for row in reference("nollspel-positions") if row[0].tricks_left == 10]
    for position, _, cards in rows[:6]:
        found = Solver(threads).card_values(position)
        assert {str(card): value.ns for card, value in found.items()} == cards
    assert len(steps) > 20


def test_bounds_at_a_timeout_contain_the_value_and_spoil_nothing():
    position, ns, cards = reference_of(11)[0]
    solver, timeout = Solver(), 0.0
    while True:
        try:
            values = solver.card_values(position, timeout=timeout)
            break
        except SearchTimeout as stop:
            proved = {str(card): bounds for card, bounds in stop.cards.items()} | {"": stop.bounds}
        for name, value in (cards | {"": ns}).items():
            assert proved[name].at_least.ns <= value <= proved[name].at_most.ns
        timeout = 2 * timeout + 0.001
    assert timeout > 0
    assert {str(card): value.ns for card, value in values.items()} == cards


@pytest.mark.parametrize(
    "ask",
    [
        lambda solver, **limit: solver.tricks(ENDLESS, **limit),
        lambda solver, **limit: solver.card_values(ENDLESS, **limit),
        lambda solver, **limit: solver.best_line(ENDLESS, **limit),
        lambda solver, **limit: solver.by_leader(ENDLESS.deal, "nollspel", **limit),
        lambda solver, **limit: list(solver.many_tricks([ENDLESS] * 5, **limit)),
    ],
)
def test_a_timeout_and_ctrl_c_stop_every_kind_of_search(ask):
    # One solver, since under the sanitizers a second table would not be ready before the Ctrl-C.
    solver = Solver()
    with pytest.raises(SearchTimeout):
        ask(solver, timeout=0.05)
    Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(SearchInterrupted):
        ask(solver, timeout=10)


def test_an_error_in_a_callback_reaches_the_caller_even_if_it_is_falsy():
    class NoErrors(Exception):
        def __len__(self):
            return 0

    def complain(card, tricks):
        raise NoErrors

    with pytest.raises(NoErrors):
        Solver().card_values(reference_of(9)[0][0], on_value=complain)


def test_a_stopped_search_still_proves_something():
    with pytest.raises(SearchTimeout) as stop:
        Solver().tricks(ENDLESS, timeout=0.5)
    low, high = stop.value.bounds.of(Side.NS)
    assert 0 < low < high < 13


def test_threads_that_share_one_question_agree_with_the_reference():
    solver = Solver(threads=4)
    for position, ns, _ in reference_of(10):
        assert solver.tricks(position).ns == ns


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Solver(threads=0), "threads must be"),
        (lambda: Solver(memory_mb=0.5), "memory_mb must be"),
        (lambda: Solver().tricks("N:A... K... Q... J..."), "is not a Position"),
        (lambda: Solver().tricks(ENDLESS, timeout=float("nan")), "timeout must be"),
        (lambda: Solver().by_leader(ENDLESS.deal, mode="grand"), "is not a mode"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(WhistError, match=message):
        call()
