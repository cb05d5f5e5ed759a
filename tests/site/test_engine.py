"""The engine as WebAssembly, run by node from the site's own files."""

import pytest

from tests.site.answers import rows
from tests.site.hosting import in_the_site
from whistsolver.analysis.bench.timing import signature


def test_it_searches_the_same_nodes_as_the_native_engine():
    assert in_the_site("signatures()") == [signature()]


@pytest.mark.parametrize("name", ["reported-positions", "nollspel-positions", "nollspel-deals"])
def test_positions_have_the_known_values(name):
    known = [{"ns": row["ns"], "cards": row.get("cards")} for row in rows(name)]
    assert in_the_site(f"positions({name!r})") == known


def test_suits_have_the_known_chances():
    known = [pytest.approx(row["chances"], abs=0.0001) for row in rows("suits")]
    assert in_the_site("suits()") == known


def test_bridge_endings_have_the_known_chances():
    known = [
        {name: pytest.approx(row[name], abs=0.001) for name in ("chances", "seeing")}
        for row in rows("bridge-endings")
    ]
    assert in_the_site("endings()") == known
