"""The site as an app: installing it, playing offline, a new release, and the cost of a visit."""

import re
from contextlib import closing
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.daily_page import wait_until_kept
from tests.browser.lights_page import path_of, press, ready
from tests.browser.proxy import Proxy
from wallwise.lights import Level, solve

FIRST_VISIT_BYTES = 150_000
ENTRIES = "['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind))"


def png_size(data):
    return f"{int.from_bytes(data[16:20])}x{int.from_bytes(data[20:24])}"


def test_the_manifest_names_icons_of_the_sizes_that_phones_need(client):
    address = re.search(r'rel="manifest" href="(.*?)"', client.get("/").text)[1]
    manifest = client.get(address).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    for icon in manifest["icons"]:
        assert png_size(client.get(urljoin(address, icon["src"])).content) == icon["sizes"]
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for shortcut in manifest["shortcuts"]:
        assert client.get(shortcut["url"], follow_redirects=True).is_success


def test_shared_links_have_a_title_and_their_game_s_picture(server):
    with closing(server.guest()) as host:
        room = host.post("/api/rooms", json={"mode": "duel"}).json()["code"]
        links = {
            f"/r/{room}": (host.me["name"], "walls"),
            path_of(title="A & B"): ("A &amp; B", "lights"),
        }
        for path, (title, game) in links.items():
            tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', host.get(path).text))
            assert tags["title"].startswith(title)
            assert re.fullmatch(
                rf"{server.url}/static/\w+/web/static/img/preview-{game}.png", tags["image"]
            )
            assert png_size(host.get(tags["image"]).content) == "1200x630"


def test_a_daily_survives_a_reload_offline_and_any_page_sends_its_result(open_page, server, client):
    daily = client.get("/api/lights/dailies/today").json()
    solution = solve(Level.parse(daily["code"])).solution
    with Proxy(server.port) as network:
        page = ready(open_page(f"{network.url}/lights/daily", "phone", service_workers="allow"))
        wait_until_kept(page)
        press(page, solution[:2])
        network.unplug()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")

        page.goto(f"{network.url}/")
        expect(page.get_by_role("heading", level=1)).to_have_text("The site can’t be reached")
        kept = page.get_by_role("link", name="Daily ·")
        expect(kept).to_be_visible()
        assert violations(page) == []
        kept.tap()
        press(ready(page), solution[2:])
        expect(page.locator("#daily-own")).to_contain_text("will be sent")

        network.mend()
        with page.expect_response(re.compile("/play$")) as sent:
            page.goto(f"{network.url}/leaderboards")
        assert sent.value.json()["you"]["moves"] == solution


def test_an_open_page_moves_to_a_new_release_unless_text_would_be_lost(open_page):
    page = open_page("/walls/import")
    page.evaluate("window.old = true")

    def come_back():
        with page.expect_response(re.compile("release.js")):
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.wait_for_timeout(200)

    def only_new_scripts(route):
        return route.fulfill(status=404) if route.request.method == "HEAD" else route.fallback()

    come_back()
    page.route("**/release.js", only_new_scripts)
    page.get_by_role("textbox").fill("e2 e8")
    come_back()
    assert page.evaluate("window.old")
    page.get_by_role("textbox").fill("")
    come_back()
    page.wait_for_function("() => !window.old")


@pytest.mark.parametrize("path", ["/", "/lights/daily", "/lights/maker", "a game"])
def test_a_first_visit_is_light_stays_on_the_site_and_logs_no_error(open_page, server, path):
    if path == "a game":
        with closing(server.guest()) as player:
            path = "/games/" + player.post("/api/games", json={"mode": "four"}).json()["id"]
    page, errors = open_page("about:blank", "phone"), []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.goto(path, wait_until="networkidle")
    loaded = page.evaluate(f"{ENTRIES}.map((entry) => [entry.name, entry.transferSize])")
    assert 10_000 < sum(size for _, size in loaded) < FIRST_VISIT_BYTES
    assert [name for name, _ in loaded if not name.startswith(f"{server.url}/")] == []
    assert errors == []
