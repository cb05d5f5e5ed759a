import pytest

from tests.cli.web.browsing import PHONE, chromium, new_window, watched_tab
from tests.site.hosting import ON_THE_SITE, Host


@pytest.fixture(scope="session", autouse=True)
def _asked_for():
    # A site/ that is lying there may be older than the source.
    if not ON_THE_SITE:
        pytest.skip("these need site/ built with a toolchain of its own: run make test-site")


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path) as running:
        yield running


@pytest.fixture
def page(browser, host):
    """A phone that has never been here."""
    with new_window(browser, host.url, PHONE) as window, watched_tab(window, host.url) as tab:
        yield tab
