import os
import subprocess
import sys

from whistsolver import Deal, Mode, Position, Tricks
from whistsolver.analysis.bench.timing import Run, Summary, Timing, signature, time_engine

ENDING = Position.from_pbn(Deal.random(1, cards=9))


def test_a_summary_gives_mean_median_worst_and_speed():
    timings = [Timing(ENDING, Tricks(4, 5), seconds, 400) for seconds in (1.0, 9.0, 2.0)]
    assert Summary.of(timings) == Summary(3, 4.0, 2.0, 9.0, 9.0, nodes=1200, nodes_per_second=100)


def test_no_deal_profits_from_the_one_before():
    first, second = time_engine([ENDING, ENDING])
    assert first.nodes == second.nodes > 0


def taking(*times):
    return [Timing(ENDING, Tricks(4, 5), seconds, None) for seconds in times]


def test_the_99th_percentile_leaves_out_the_slowest_deal_in_a_hundred():
    summary = Summary.of(taking(*range(200, 0, -1)))
    assert (summary.p99_seconds, summary.worst_seconds) == (198, 200)


def test_the_ratio_to_dds_counts_only_the_deals_that_both_solved():
    run = Run({Mode.NOLLSPEL: taking(10, 20)}, dds=taking(1, 2, 100))
    assert run.dds_ratio(Mode.NOLLSPEL) == 10
    assert run.dds_ratio(Mode.SPEL) is None


def test_the_portable_build_in_another_process_has_the_same_signature():
    code = "from whistsolver.analysis.bench.timing import *; print(Solver.build, signature())"
    environment = os.environ | {"WHISTSOLVER_BUILD": "portable"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    build, portable = printed.split()
    assert build == "portable"
    assert int(portable) == signature() > 0
