import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
# Browsers trust localhost as they trust HTTPS. Under this name they behave as on a LAN.
LAN_HOST = "wallwise.test"
PATIENCE_MS = 30_000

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


@pytest.fixture
def open_page(browser, server):
    """Opens a path or address as a new visitor. An error in the page's code fails the test."""
    contexts, errors = [], []

    def note(message):
        # Chromium also logs each refused request and closed socket, which tests bring about.
        if message.type == "error" and not message.text.startswith(("Failed to load", "WebSocket")):
            errors.append(message.text)

    def open_page(path, device="desktop", *, lan=False, **options):
        base_url = f"http://{LAN_HOST}:{server.port}" if lan else server.url
        # A service worker would hide requests from `page.route`.
        usual = {"base_url": base_url, "service_workers": "block"}
        context = browser.new_context(**usual | DEVICES[device] | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        contexts.append(context)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
