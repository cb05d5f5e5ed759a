"""Where things are, so that no test counts its own parents and skips in silence after a move."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT / "tests" / "data"
# Other people's files, which are no part of the project. The tests that need them skip without.
SHARED = ROOT.parent / "shared"
