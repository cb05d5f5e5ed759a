"""Runs `whist serve` as a user would, on a free port of the loopback address."""

import re
import signal
import subprocess
import sys
from urllib.parse import urlsplit

from tests.cli.running import PROCESS


class RunningServer:
    """`url` has no slash at its end."""

    def __init__(self, folder, *options):
        self.folder = folder
        self._command = [*PROCESS, "serve", "--games-folder", str(folder), *map(str, options)]
        self._start(0)

    @property
    def port(self):
        return urlsplit(self.url).port

    def restart(self):
        self.stop()
        self._start(self.port)

    def stop(self):
        """Press Ctrl-C, and return the exit status."""
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def _start(self, port):
        command = [*self._command, "--port", str(port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        printed = re.search(r"http://127\.0\.0\.1:\d+", self.process.stdout.readline())
        if printed is None:
            raise RuntimeError(f"whist serve printed no URL, and ended with {self.stop()}.")
        self.url = printed[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
