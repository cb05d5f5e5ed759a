import pickle
from threading import Event

import pytest

from whistsolver import Bounds, SearchTimeout, Tricks
from whistsolver.search.deadline import Deadline
from whistsolver.search.threads import together


@pytest.mark.parametrize("failing", [0, 2])
def test_the_first_failure_stops_the_others_and_is_raised_once_they_have_ended(failing):
    stopped, ended = Event(), []

    def fail():
        raise KeyError

    def wait():
        ended.append(stopped.wait(60))
        raise SearchTimeout

    with pytest.raises(KeyError):
        together([fail if place == failing else wait for place in range(3)], stopped.set)
    assert ended == [True, True]


def test_a_deadline_hears_of_checks_and_passes_inwards_only():
    heard = []
    outer = Deadline(on_check=lambda: heard.append("check"))
    first, second = Deadline(outer), Deadline(outer)
    first.expire()
    second.check()
    assert heard == ["check"]
    outer.expire()
    with pytest.raises(SearchTimeout):
        second.check()


def test_a_stop_reaches_another_process_with_its_bounds():
    bounds = Bounds(Tricks(3, 5), Tricks(8, 10))
    stop = pickle.loads(pickle.dumps(SearchTimeout(bounds)))
    assert (type(stop), stop.bounds) == (SearchTimeout, bounds)
    assert str(stop) == "The search was stopped at NS 3 to 8, EW 5 to 10."
