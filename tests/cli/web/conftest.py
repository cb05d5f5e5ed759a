import pytest

from tests.cli.web.serving import RunningServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A real `whist serve`, with `.url`, and `.restart()` on the same port."""
    with RunningServer(tmp_path_factory.mktemp("games")) as running:
        yield running
