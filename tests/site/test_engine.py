"""The engine as WebAssembly, run by node from the site's own files."""

import json
import subprocess

import pytest

from tests.paths import ROOT
from tests.site.answers import rows
from tests.site.hosting import SITE, version_of
from whistsolver.analysis.bench.timing import signature


def in_the_site(call):
    code = (
        "import json, sys; sys.dont_write_bytecode = True; sys.path.append('/checkout')\n"
        f"from tests.site.answers import *; print(json.dumps(list({call})))"
    )
    node = ROOT / "build/site/compiler/bin/node"
    command = [node, ROOT / "browser/python.js", SITE / version_of(), code]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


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
