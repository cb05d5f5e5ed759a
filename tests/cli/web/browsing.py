"""A headless Chromium for the page's tests."""

import os
import shutil
from contextlib import contextmanager

import pytest

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 740}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("WHIST_TEST_BROWSER") or next(filter(None, map(shutil.which, names)), "")
    if not path:
        pytest.skip("no Chromium on the PATH; install it, or name it in WHIST_TEST_BROWSER")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@contextmanager
def watched_page(browser, url, viewport=DESKTOP):
    """A page that fails the test on a console error or a request to another host.

    The browser logs every refused request, so a test lists those that it means in `refusals`.
    """
    context = browser.new_context(base_url=url, viewport=viewport, locale="en-GB")
    page, errors, requests = context.new_page(), [], []
    page.refusals = []
    page.on("console", lambda line: line.type in ("error", "warning") and errors.append(line))
    page.on("pageerror", errors.append)
    page.on("request", lambda request: requests.append(request.url))
    try:
        yield page
    finally:
        context.close()
    meant = {url.rstrip("/") + path for path in page.refusals}
    assert [str(e) for e in errors if getattr(e, "location", {}).get("url") not in meant] == []
    assert [other for other in requests if not other.startswith(url.rstrip("/") + "/")] == []


def card(page, name):
    """The card's button. Only its corner shows in a hand, so click it with `tap`."""
    return page.locator(f'button.card[data-card="{name}"]')


def tap(locator):
    locator.click(position={"x": 10, "y": 14})


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
