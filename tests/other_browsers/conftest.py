"""Firefox and WebKit at a phone's size, under HTTPS. `make test-browsers` runs these tests."""

import pytest

from tests.browser.proxy import Proxy
from tests.other_browsers import drivers
from tests.other_browsers.https import HttpsProxy
from tests.other_browsers.tab import Tab
from tests.support.server import Server


def pytest_ignore_collect(config):
    """These tests need more programs than the others, so they run only when they are named."""
    return None if any("other_browsers" in path for path in config.args) else True


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), trusted_proxies="127.0.0.1") as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="session", params=[drivers.firefox, drivers.webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as driver:
        yield driver


@pytest.fixture
def network(server, tmp_path):
    """On a port of its own, so each test has its own storage and service worker."""
    with HttpsProxy(server.port, tmp_path) as https, Proxy(https.port) as network:
        yield network


@pytest.fixture
def tab(driver, network):
    """A new visitor. An error in the page's code fails the test."""
    tab = Tab(driver, network.url.replace("http:", "https:"))
    yield tab
    errors = tab.errors()
    driver.delete_all_cookies()
    driver.get("about:blank")
    assert errors == []
