"""Describes the installed product: `python -m tests.released.record FOLDER`, from the root.

Run it on a release, into a new folder whose `stored` has the files that the release wrote. It keeps
what the user docs show: those of the root, or of the checkout that a second argument names.
A release's files are never recorded again: a test that fails against them has found a program or a
file that would stop working.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx

from tests.released import answers, declared
from tests.released.documented import Manual
from tests.released.facts import as_text
from tests.released.program import serving


class Place(NamedTuple):
    client: httpx.Client
    games: Path
    data: Path


PARTS = {
    "library": lambda place: declared.library(),
    "commands": lambda place: declared.commands(),
    "routes": lambda place: declared.routes(place.client),
    "command-keys": lambda place: answers.command_keys(place.games),
    "route-keys": lambda place: answers.route_keys(place.client, place.games),
    "stored": lambda place: answers.stored(*place),
}

if __name__ == "__main__":
    manual = Manual(Path(*sys.argv[2:]))
    with TemporaryDirectory() as games, serving(games) as client:
        for part, describe in PARTS.items():
            facts = describe(Place(client, Path(games), Path("tests/data").resolve()))
            facts = manual.shown_of(part, facts)
            Path(sys.argv[1], f"{part}.json").write_text(as_text(facts), "utf-8")
