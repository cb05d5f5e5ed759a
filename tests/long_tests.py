import pytest


def first_in_every_run(cases):
    """The cases of a slow test, with all but the first left to `make test-all`."""
    first, *others = cases
    return [first, *(pytest.param(case, marks=pytest.mark.long) for case in others)]
