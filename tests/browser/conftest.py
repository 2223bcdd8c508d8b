import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tabs import PATIENCE_MS, SpareTabs, Tab

DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
# Browsers trust localhost as they trust HTTPS. Under this name they behave as on a LAN.
LAN_HOST = "wallwise.test"
LASTING_OPTIONS = {"color_scheme", "locale", "reduced_motion", "timezone_id"}
"""A tab that was opened with any other is not used again."""

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    # The headless shell starts no window for each visitor, and so costs far less.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    found = filter(None, map(shutil.which, names))
    return os.environ.get("CHROMIUM") or next(found, None)


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    if not chromium:
        pytest.skip("Install Chromium, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium,
            args=[f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"],
        )


@pytest.fixture(scope="session")
def spare_tabs():
    return SpareTabs()


@pytest.fixture
def open_page(browser, server, spare_tabs):
    """Opens a path or address as a new visitor. An error in the page's code fails the test.

    The visitor may have the site's scripts in their cache. One who begins at about:blank has not.
    """
    tabs = []

    def open_page(path, device="desktop", *, lan=False, **options):
        base_url = f"http://{LAN_HOST}:{server.port}" if lan else server.url
        # A service worker would hide requests from `page.route`.
        usual = {"base_url": base_url, "service_workers": "block"}
        chosen = usual | DEVICES[device] | options
        ordinary = path.startswith("/") and options.keys() <= LASTING_OPTIONS
        tab = (ordinary and spare_tabs.take(chosen)) or Tab(browser, chosen)
        tab.wipeable = ordinary
        tabs.append(tab)
        tab.page.goto(path)
        return tab.page

    yield open_page
    errors = [error for tab in tabs for error in tab.leave()]
    for tab in tabs:
        if tab.wipeable:
            spare_tabs.keep(tab)
    assert errors == []
