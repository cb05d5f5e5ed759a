import io
import threading

from whistsolver.cli.terminal.progress import Progress


class Screen(io.StringIO):
    def __init__(self):
        super().__init__()
        self.shows_count = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if "2/5" in text:
            self.shows_count.set()
        return super().write(text)


def test_long_work_is_drawn_on_a_terminal_and_then_erased(monkeypatch):
    monkeypatch.setattr("sys.stderr", screen := Screen())
    with Progress("Solving", 5) as progress:
        progress.advance(2)
        assert screen.shows_count.wait(60)
    assert screen.getvalue().rstrip("\r").rpartition("\r")[2].isspace()
