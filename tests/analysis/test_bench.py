from whistsolver import Deal, Position, Tricks
from whistsolver.analysis.bench import Summary, Timing, time_engine

ENDING = Position.from_pbn(Deal.random(1, cards=9))


def test_a_summary_gives_mean_median_worst_and_speed():
    timings = [Timing(ENDING, Tricks(4, 5), seconds, 400) for seconds in (1.0, 9.0, 2.0)]
    assert Summary.of(timings) == Summary(3, 4.0, 2.0, 9.0, nodes=1200, nodes_per_second=100)


def test_no_deal_profits_from_the_one_before():
    first, second = time_engine([ENDING, ENDING])
    assert first.nodes == second.nodes > 0
