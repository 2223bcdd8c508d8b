"""Opening the daily in a browser, and asking the site what it made of that."""

from playwright.sync_api import expect

from tests.browser.lights_page import ready
from wallwise.lights import Level, solve

IS_KEPT = "caches.match(location.href, {ignoreVary: true}).then(Boolean)"


def open_daily(open_page, client, day="today", **options):
    """Its page, once the site knows that it is open; the daily; and a shortest solution."""
    daily = client.get(f"/api/lights/dailies/{day}").json()
    page = ready(open_page(f"/lights/daily/{daily['day']}", "phone", **options))
    expect(page.locator("#everyone-title")).to_contain_text("Everyone")
    return page, daily, solve(Level.parse(daily["code"])).solution


def ask_site(page, day="today"):
    return page.request.get(f"/api/lights/dailies/{day}").json()


def wake(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def wait_until_kept(page):
    page.evaluate(
        f"async () => {{ while (!(await {IS_KEPT})) await new Promise(requestAnimationFrame) }}"
    )
