from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from threading import Event

from whistsolver.analysis.jobs.thread_team import Chunks
from whistsolver.analysis.jobs.workers import ElasticExecutor, Workers, as_finished
from whistsolver.search.deadline import Deadline


def test_behind_a_stuck_chunk_only_a_bounded_number_are_taken_and_order_is_kept():
    release, source, taken, checks = Event(), Chunks(1000).take, [], []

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
        results = Workers(pool, 2, deadline=Deadline(on_check=check)).share_out(work, take)
        assert (next(results), len(taken)) == ([0], 128)
        assert [number for part in results for number in part] == list(range(1, 1000))


def test_threads_that_join_during_a_job_get_work():
    class Growing(ElasticExecutor):
        submitted = 0

        @property
        def count(self):
            return 5 if self.submitted else 1

        def submit(self, work, item):
            self.submitted += 1
            future = Future()
            future.set_result(work(item))
            return future

    executor = Growing()
    assert len(list(islice(as_finished(abs, range(99), 1, executor), 3))) == 3
    assert executor.submitted == 2 + 10


def test_unordered_results_pass_a_stuck_chunk_and_progress_counts_them():
    release, progress = Event(), []

    def work(numbers):
        assert numbers[0] or release.wait(60)
        return numbers[0]

    chunks = Chunks(3)
    with ThreadPoolExecutor(2) as pool:
        results = Workers(pool, 2).share_out(
            work, lambda _: chunks.take(1), progress.append, in_order=False
        )
        assert {next(results), next(results)} == {1, 2}
        release.set()
        assert (list(results), progress) == ([0], [1, 2, 3])
