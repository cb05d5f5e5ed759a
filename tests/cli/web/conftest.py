import pytest

from tests.cli.web.browsing import chromium, watched_page
from tests.cli.web.serving import RunningServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A real `whist serve`, with `.url`, and `.restart()` on the same port."""
    with RunningServer(tmp_path_factory.mktemp("games"), "--threads", 1) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser, server):
    with watched_page(browser, server.url) as opened:
        yield opened
