"""The site has all of the library and its licences, and loads only what a question needs."""

import subprocess

import pytest

from tests.cli.web.records import DEAL, SOUTH
from tests.paths import ROOT
from tests.site.hosting import SITE, in_the_site, version_of

FOR_BUILDING = ".pyx", ".pxi", ".h", ".po", ".typed"
NEEDED_BY_NEITHER = {"charset_normalizer", "analysis.why.explain", "analysis.play.computer_game"}


def test_it_has_every_file_of_the_library_and_can_load_every_question():
    listed = subprocess.check_output(["git", "ls-files", "solver", "analysis"], cwd=ROOT, text=True)
    names = (name.removeprefix("solver/") for name in listed.splitlines())
    wanted = {f"{n}c" if n.endswith(".py") else n for n in names if not n.endswith(FOR_BUILDING)}
    assert "analysis/formats/__init__.pyi" in wanted
    assert wanted - set(in_the_site("files()", "contents")) == set()


@pytest.mark.parametrize(
    ("path", "asked", "idle"),
    [
        ("line", {"deal": DEAL}, {"numpy", "analysis.advice.cards.hint"}),
        ("seat", {"hand": SOUTH, "seat": "S", "bids": "red"}, {"analysis.formats.reader"}),
    ],
)
def test_a_first_question_loads_only_what_it_needs(path, asked, idle):
    loaded = set(in_the_site(f"loaded_by({path!r}, {asked})", "contents"))
    assert "cli.web.questions" in loaded
    assert not loaded & (idle | NEEDED_BY_NEITHER)


@pytest.mark.parametrize(
    "holder",
    [
        *("Julian R Seward", "Thai Open Source Software Center", "Anthony Green", "Stefan Krah"),
        *("Mark Adler", "Meta Platforms", "INRIA", "Eric Wendelin", "Pierre Curto", "Rich Felker"),
        *("Python Software Foundation", "NumPy Developers", "Jim Crist-Harif", "TAHRI Ahmed"),
    ],
)
def test_the_licences_name_who_holds_the_copyright(holder):
    text = (SITE / version_of() / "licences.txt").read_text(encoding="utf-8")
    assert holder in text
    assert "<copyright holders>" not in text
