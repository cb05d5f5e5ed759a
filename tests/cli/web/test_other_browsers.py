"""One short journey through each view, in Firefox and in WebKit. `make test-browsers` runs it."""

import os
import shutil
import time
from urllib.parse import quote

import pytest

from tests.cli.web.browsing import saved_game
from tests.cli.web.records import CLUB_NIGHT, FINESSE, SOUTH
from tests.cli.web.test_page_practice import FINESSE as PUZZLE
from tests.computer_games import south_to_lead
from tests.site.hosting import ON_THE_SITE
from whistsolver.analysis.bench.hard import HARD_DEALS

BROWSERS = os.environ.get("WHIST_TEST_BROWSERS", "").split()
if not BROWSERS:
    pytest.skip("make test-browsers runs these", allow_module_level=True)

from selenium import webdriver  # noqa: E402
from selenium.common import StaleElementReferenceException  # noqa: E402
from selenium.webdriver.support.wait import WebDriverWait  # noqa: E402

# Selenium's WebKit driver sets off a warning of Selenium's own.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")
# A second tap on one spot within half a second would be dropped.
BETWEEN_TAPS = 0.55


def installed(program):
    """Without a path, Selenium would download a program of its own choosing."""
    return shutil.which(program) or pytest.fail(f"{program} is not on the PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(installed("WebKitWebDriver")))


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, address):
        self.driver.get(self.url + address)

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def until(self, is_so, what):
        wait = WebDriverWait(self.driver, 60, 0.2, [StaleElementReferenceException])
        return wait.until(lambda _: is_so(), what)

    def sees(self, selector, words=""):
        def shown():
            found = self.all(f"#view[aria-busy=false] {selector}")
            return next((e for e in found if e.is_displayed() and words in e.text), None)

        return self.until(shown, f"no {selector} with {words!r}")

    def counts(self, selector, number):
        self.until(lambda: len(self.all(selector)) == number, f"not {number} of {selector}")

    def taps(self, selector, words=""):
        time.sleep(BETWEEN_TAPS)
        self.sees(selector, words).click()


@pytest.fixture(scope="module", params=BROWSERS)
def visitor(request, server):
    with {"firefox": firefox, "webkit": webkit}[request.param]() as driver:
        driver.set_window_size(1280, 800)
        yield Visitor(driver, server.url)


def test_play(visitor, server):
    visitor.open("/#/play")
    visitor.taps("button", "Deal the cards")
    visitor.counts(".fan .card", 13)
    address = saved_game(server, south_to_lead())
    if ON_THE_SITE:
        visitor.taps("button", "New game")
        visitor.sees(".note", "It now works without a network.")
        visitor.all("input[type=file]")[0].send_keys(str(max(server.folder.iterdir())))
    else:
        visitor.open(address)
    visitor.sees(".banner", "Trumps")
    visitor.taps("button", "Ask for a hint")
    visitor.sees(".reason")
    visitor.taps("button.card.best")
    visitor.counts(".fan .card", 12)
    visitor.driver.refresh()
    visitor.sees(".prompt", "Your turn")
    visitor.taps("[data-key=undo]")
    visitor.counts(".fan .card", 13)


def test_hint(visitor):
    visitor.open(f"/#/hint?picked={SOUTH[3:]}&dealer=N&bids=C5 D3")
    visitor.taps("button[data-card=SJ]")
    visitor.taps("button", "Start")
    visitor.taps("button[data-card=D4]")
    visitor.sees("[data-advice^=D]", "Play")
    visitor.taps("summary", "The figures")
    visitor.sees(".bars")
    visitor.driver.back()
    visitor.taps("button", "Start")
    visitor.sees(".places [data-card=D4]")


def test_analyse(visitor):
    visitor.open("/#/analyse")
    visitor.sees("textarea").send_keys(FINESSE)
    visitor.taps("button", "Read the text")
    # East leads. A heart puts West in, to lead into North's tenace.
    visitor.sees("[data-result]", "North-South 2, East-West 1")
    for name in ("S3", "S2", "S6"):
        visitor.taps(f"button[data-card={name}]")
    visitor.taps("button", "Why?")
    visitor.taps("button[data-card=SA]")
    visitor.sees(".say", "costs 1 trick")
    visitor.taps("[aria-label=Forward]")
    visitor.sees(".trick .winning[data-card=SA]")
    visitor.taps("button", "Close")
    visitor.sees("button.best[data-card=SQ]")


def test_practice(visitor):
    visitor.open(f"/#/practice?puzzle={quote(PUZZLE)}")
    visitor.taps("button[data-card=SA]")
    visitor.sees(".reason", "finesses")
    visitor.taps("button", "Try again")
    visitor.taps("button[data-card=SQ]")
    visitor.sees("button[data-card=SA]")
    visitor.sees(".counts", "North-South 1")


def test_review(visitor, tmp_path):
    (record := tmp_path / "club.pbn").write_text(CLUB_NIGHT)
    visitor.open("/#/review")
    visitor.sees("label.button")
    visitor.all("input[type=file]")[0].send_keys(str(record))
    visitor.taps("button", "Board 2")
    visitor.sees(".chart")
    visitor.taps("a.play")
    visitor.sees(".recorded[data-card=SA]")
    visitor.driver.back()
    visitor.sees(".bids", "South")
    visitor.all("#top [lang=sv]")[0].click()
    visitor.sees(".bids", "Syd")
    visitor.all("#top [lang=en]")[0].click()


@pytest.mark.skipif(not ON_THE_SITE, reason="only the site has workers")
def test_a_search_stops_without_the_loss_of_its_worker(visitor):
    visitor.open(f"/#/analyse?deal={HARD_DEALS[0]}&leader=N&mode=nollspel")
    visitor.sees("button[data-card=HQ]")
    visitor.driver.execute_script("Worker.prototype.terminate = () => (window.hasEnded = true)")
    visitor.open("/#/analyse?deal=N:AQ... 43... 52... K6...&leader=W")
    visitor.sees("[data-result]", "North-South 2, East-West 0")
    assert not visitor.driver.execute_script("return window.hasEnded")


@pytest.mark.skipif(not ON_THE_SITE, reason="only the site works without its host")
def test_it_opens_with_the_host_stopped(visitor, server):
    visitor.open("/#/play?screen=entry")
    visitor.sees(".note", "It now works without a network.")
    server.stop()
    try:
        # WebDriver's own reload goes past the service worker.
        visitor.driver.get("about:blank")
        visitor.open("/#/play?screen=entry")
        visitor.taps("button", "Deal the cards")
        visitor.counts(".fan .card", 13)
    finally:
        server.restart()
