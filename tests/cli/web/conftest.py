import pytest

from tests.cli.web.browsing import chromium, new_window, watched_tab
from tests.cli.web.serving import RunningServer
from tests.site.hosting import ON_THE_SITE
from tests.site.stand_in import StandIn


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A real `whist serve`, with `.url`, and `.restart()` on the same port.

    With WHIST_TEST_SITE it is a plain host of site/ instead.
    """
    folder = tmp_path_factory.mktemp("games")
    with StandIn(folder) if ON_THE_SITE else RunningServer(folder, "--threads", 1) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def first_tab(browser, server):
    """A window costs more than most tests do, so they each get a tab in this one's."""
    with new_window(browser, server.url, keeps_workers=True) as context:
        tab = context.new_page()
        if ON_THE_SITE:
            tab.goto(server.module("icon.svg"))
            tab.evaluate("keepWorkers()")
        else:
            tab.goto("/static/icon.svg")
        yield tab


@pytest.fixture
def page(first_tab, server):
    first_tab.evaluate("localStorage.clear(), void indexedDB.deleteDatabase('whist')")
    with watched_tab(first_tab.context, server.url) as opened:
        yield opened
