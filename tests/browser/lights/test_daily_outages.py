"""The daily while the site cannot be reached, and on pages that were left open."""

import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.daily_page import ask_site, open_daily, wait_until_kept, wake
from tests.browser.lights_page import moves_made, path_of, press, ready
from tests.lights.samples import longer_way
from wallwise.lights import Level

REPORTS = "**/api/lights/dailies/*/play"


@contextmanager
def gateway(server):
    """A reverse proxy for GETs. Its `fault` is None, a status to answer with, or "hang"."""
    closing = threading.Event()

    class Relay(BaseHTTPRequestHandler):
        def do_GET(self):
            if proxy.fault == "hang":
                closing.wait()
                return
            answer = httpx.Response(proxy.fault) if proxy.fault else site.get(self.path)
            self.send_response(answer.status_code)
            self.send_header("Content-Type", answer.headers.get("content-type", "text/html"))
            self.end_headers()
            self.wfile.write(answer.content)

        def log_message(self, *_):
            pass

    with server.client() as site, ThreadingHTTPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.socket.listen(socket.SOMAXCONN)
        proxy.fault, proxy.url = None, f"http://127.0.0.1:{proxy.server_port}"
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            closing.set()
            proxy.shutdown()


@pytest.mark.parametrize("fault", [503, "hang"])
def test_a_kept_level_opens_when_the_site_does_not_answer(open_page, server, fault):
    with gateway(server) as proxy:
        page = ready(open_page(proxy.url + path_of(), service_workers="allow"))
        wait_until_kept(page)
        press(page, "UU")
        proxy.fault = fault
        page.reload()
        assert moves_made(ready(page)) == 2


def test_the_page_names_the_finish_that_will_be_sent_and_sends_it_unasked(open_page, client):
    page, daily, solution = open_daily(open_page, client, "2026-02-01")  # has a longer way
    longer = longer_way(Level.parse(daily["code"]))
    page.route(REPORTS, lambda route: route.fulfill(status=503))
    press(page, longer)
    page.get_by_role("button", name="Close").tap()
    page.locator("#reset").dblclick()
    page.reload()
    page.get_by_role("button", name="Close").tap()
    press(page, solution)
    page.get_by_role("button", name="Result").tap()
    first = f"Your first finish: {len(longer)} moves, par {len(solution)}."
    expect(page.locator("#daily-own")).to_have_text(
        f"{first} It will be sent when the site can be reached."
    )
    page.unroute(REPORTS)
    expect(page.locator("#daily-own")).to_contain_text(f"{first} A daily opened after its day")
    assert ask_site(page, daily["day"])["you"]["moves"] == longer


def test_a_finish_that_was_sent_is_still_the_first_offline(open_page, client):
    page, _, solution = open_daily(open_page, client)
    press(page, solution)
    expect(page.locator("#figure-solved")).to_have_text("1")
    page.route(REPORTS, lambda route: route.abort())
    page.reload()
    moves = len(solution)
    expect(page.locator("#daily-own")).to_have_text(
        f"Your first finish: {moves} moves, par {moves}."
    )
    expect(page.locator("#daily-summary")).to_be_hidden()


def test_back_from_a_solved_daily_shows_it_in_the_calendar(open_page, client):
    page, _, solution = open_daily(open_page, client)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Calendar and statistics").tap()
    page.get_by_role("link", name="Play today’s daily").tap()
    press(ready(page), solution)
    expect(page.locator("#figure-solved")).to_have_text("1")
    page.go_back()
    expect(page.locator('[aria-current="date"]')).to_contain_text("solved at par")


def test_a_calendar_that_wakes_shows_what_happened_meanwhile(open_page, client):
    page, _, solution = open_daily(open_page, client)
    calendar = page.context.new_page()
    calendar.goto("/lights/dailies")
    press(page, solution)
    expect(page.locator("#figure-solved")).to_have_text("1")
    wake(calendar)
    expect(calendar.get_by_role("link", name="See today’s result")).to_be_visible()
    expect(calendar.locator("#countdown")).to_be_visible()


def test_a_daily_that_wakes_the_next_day_says_so(open_page, client):
    page, _, solution = open_daily(open_page, client)
    press(page, solution)
    expect(page.locator("#figure-solved")).to_have_text("1")
    expect(page.locator("#everyone-title")).to_contain_text("Everyone today")
    tomorrow = ask_site(page) | {"today": "2999-01-01"}
    page.route(REPORTS, lambda route: route.fulfill(json=tomorrow))
    wake(page)
    expect(page.get_by_role("link", name="A new daily is out")).to_be_visible()
    expect(page.locator("#everyone-title")).to_contain_text("Everyone so far")
