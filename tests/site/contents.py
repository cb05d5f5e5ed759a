"""Runs inside the site's Python, and says what it holds and what it loads."""

import json
import sys
from pathlib import Path

import whistsolver
from whistsolver.cli.web.in_browser import Answerer
from whistsolver.cli.web.questions import load_all


def files():
    load_all()
    package = Path(whistsolver.__file__).parent
    return (path.relative_to(package).as_posix() for path in package.rglob("*"))


def loaded_by(path, asked):
    body = json.dumps(asked).encode()
    status, _, text = Answerer("/games").answer("POST", path, body, "en", print, lambda: True)
    assert status == 200, text
    return (name.removeprefix("whistsolver.") for name in sys.modules)
