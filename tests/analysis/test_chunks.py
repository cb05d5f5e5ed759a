from concurrent.futures import ThreadPoolExecutor
from threading import Event

from whistsolver.analysis.chunks import counting_to, in_chunks
from whistsolver.analysis.workers import Workers


def test_behind_a_stuck_chunk_only_a_bounded_number_are_taken_and_order_is_kept():
    release, source, taken, checks = Event(), counting_to(1000), [], []

    def take(_):
        taken.append(source(1))
        return taken[-1]

    def work(numbers):
        assert numbers[0] or release.wait(60)
        return list(numbers)

    def check():
        checks.append(len(taken))
        if len(taken) >= 128 and checks[-4:] == [len(taken)] * 4:
            release.set()

    with ThreadPoolExecutor(2) as pool:
        results = in_chunks(work, take, Workers(pool, 2, 2, 0.1), check)
        assert (next(results), len(taken)) == ([0], 128)
        assert [number for part in results for number in part] == list(range(1, 1000))
