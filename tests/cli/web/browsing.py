"""A headless Chromium for the page's tests."""

import os
import shutil
from contextlib import contextmanager
from secrets import token_hex
from urllib.parse import parse_qsl, urljoin

import pytest

from tests.site.hosting import HOSTS, ON_THE_SITE
from tests.site.stand_in import LOST, TAPPED
from whistsolver.analysis.play.saved_game import saved_text

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 740}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SEED = int(os.environ.get("WHIST_TEST_SEED", 1))
NO_ANSWER, WAITING, FAULT = (
    ("The work stopped", "One moment", "Something went wrong. If")
    if ON_THE_SITE
    else ("does not answer", "Waiting for the server", "Something went wrong in the server.")
)
# No test is about how good a hint is.
_QUICK_HINTS = """
const send = window.fetch;
window.fetch = (url, options) => send(url, url !== "/api/hint" ? options :
  { ...options, body: JSON.stringify({ ...JSON.parse(options.body), seconds: 0.05 }) });
"""
# The second tap carries the time at which it was made, as a real one does on a busy machine.
_DOUBLE_TAP = """async (element) => {
  const box = element.getBoundingClientRect();
  const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
  const [one, two] = [1, 2].map((detail) =>
    new MouseEvent("click", { bubbles: true, cancelable: true, detail, clientX, clientY }));
  document.elementFromPoint(clientX, clientY).dispatchEvent(one);
  do await new Promise((resolve) => setTimeout(resolve, 40));
  while (document.querySelector("#view[aria-busy=true]"));
  document.elementFromPoint(clientX, clientY).dispatchEvent(two);
}"""


@contextmanager
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("WHIST_TEST_BROWSER") or next(filter(None, map(shutil.which, names)), "")
    if not path:
        pytest.skip("no Chromium on the PATH; install it, or name it in WHIST_TEST_BROWSER")
    from playwright.sync_api import expect, sync_playwright

    # The site has to start Python, and searches at half the speed.
    expect.set_options(timeout=75_000 if ON_THE_SITE else 30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


def new_window(browser, url, viewport=DESKTOP, keeps_workers=False):
    context = browser.new_context(
        base_url=url, viewport=viewport, locale="en-GB", reduced_motion="reduce"
    )
    context.add_init_script(_QUICK_HINTS)
    if url in HOSTS:
        HOSTS[url].prepare(context, keeps_workers)
    return context


@contextmanager
def watched_page(browser, url, viewport=DESKTOP):
    with new_window(browser, url, viewport) as context, watched_tab(context, url) as page:
        yield page


@contextmanager
def watched_tab(context, url):
    """A page that fails the test on a console error or a request to another host.

    The browser logs every refused request, so a test lists those that it means in `refusals`.
    """
    page, errors, requests = context.new_page(), [], []
    page.refusals = []
    if url in HOSTS:
        HOSTS[url].adopt(page)
    page.on("console", lambda line: line.type in ("error", "warning") and errors.append(line))
    page.on("pageerror", errors.append)
    page.on("request", lambda request: requests.append(request.url))
    try:
        yield page
    finally:
        page.close()
    asked = urljoin(url, TAPPED) if url in HOSTS else url.rstrip("/")
    meant = {asked + path for path in page.refusals}
    errors = [e for e in errors if str(e).removeprefix("Refused: ") not in meant]
    # The site stops a search by withdrawing an address of the browser's own.
    own = f"blob:{urljoin(url, '/')}"
    places = [(str(e), getattr(e, "location", {}).get("url", "")) for e in errors]
    unmeant = [text for text, place in places if place not in meant and not place.startswith(own)]
    assert not unmeant, unmeant
    ours = url.rstrip("/") + "/", f"{asked}/", own
    assert [other for other in requests if not other.startswith(ours)] == []


def card(page, name):
    return page.locator(f'button.card[data-card="{name}"]')


def settle(page):
    """Wait until no move is on its way, and let the next tap count as a new one."""
    page.wait_for_selector("#view[aria-busy=false]", state="attached")
    page.evaluate("document.body.dispatchEvent(new MouseEvent('click', {detail: 1, clientX: -99}))")


def tap(locator):
    settle(locator.page)
    locator.click()


def press(page, name):
    tap(page.get_by_role("button", name=name, exact=True))


def follow(page, name):
    tap(page.get_by_role("link", name=name, exact=True))


def tap_cards(page, names):
    """Quickly, with no pointer."""
    for name in names.split():
        page.locator("#view[aria-busy=false]").locator(f"button[data-card={name}]").dispatch_event(
            "click"
        )


def double_tap(locator):
    """Twice on one spot, with time between for the server to answer and the page to change."""
    page = locator.page
    settle(page)
    locator.scroll_into_view_if_needed()
    page.evaluate(_DOUBLE_TAP, locator.element_handle())


def choose(page, **menus):
    for label, value in menus.items():
        settle(page)
        page.get_by_label(label, exact=True).select_option(value)


def paste(page, view, text):
    page.goto(f"/#/{view}")
    page.get_by_role("textbox").fill(text)
    press(page, "Read the text")


def open_file(page, text, name="club.pbn"):
    page.set_input_files(
        "input[type=file]", {"name": name, "mimeType": "", "buffer": text.encode()}
    )


def values(page):
    """What the address says, once the page has settled."""
    settle(page)
    return dict(parse_qsl(page.evaluate("location.hash").partition("?")[2]))


def saved_game(server, computer_game, game_id=None):
    """The address of this game, which is put in the server's folder."""
    game_id = game_id or token_hex(16)
    (server.folder / f"{game_id}.pbn").write_text(saved_text(computer_game), encoding="utf-8")
    return f"/#/play?id={game_id}"


@contextmanager
def connection(page, path, fault):
    """Requests to `path` are "slow" until the block ends, "cut", or arrive and go "unanswered"."""
    held = []

    def handle(route):
        page.refusals.append(route.request.url[route.request.url.index("/api/") :])
        if fault == "slow":
            held.append(route)
        elif fault == "cut":
            route.abort()
        elif ON_THE_SITE:
            route.fulfill(status=LOST)
        else:
            route.fetch()
            route.abort()

    page.route(f"**/api/{path}", handle)
    yield
    for route in held:
        route.continue_()
    page.unroute(f"**/api/{path}")
