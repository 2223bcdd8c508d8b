"""The form that makes an event, and the projector's page, from the code to the podium."""

import re
from pathlib import Path

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.support.online import play

OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((one) => {
  const { top, right, bottom, height } = one.getBoundingClientRect();
  const floor = one.closest("#roll")?.getBoundingClientRect().bottom ?? innerHeight;
  return !height || top < 0 || right > innerWidth + 1 || bottom > floor + 1;
}).map((one) => one.textContent)"""
IN_SIGHT = """(roll) => [...roll.querySelectorAll("bdi")].filter((name) => {
  const [{ top, bottom }, frame] = [name.getBoundingClientRect(), roll.getBoundingClientRect()];
  return top >= frame.top && bottom <= frame.bottom;
}).map((name) => name.textContent)"""
PROJECTORS = [{"width": 1920, "height": 1080}, {"width": 1280, "height": 720}]


class Screen:
    """The organiser's page. The players act through the API."""

    def __init__(self, page, server):
        page.wait_for_url("**/screen")
        self.page, self.server = page, server
        self.code = page.url.split("/")[-2]
        self.path = f"/api/events/{self.code}"
        self.players = {}
        self.names = page.locator("#roll tbody bdi")
        self.progress = page.locator("#progress")
        self.boards = page.locator("#boards li")

    @classmethod
    def made(cls, page, server, format="swiss"):
        page.locator(f"[value={format}]").check()
        page.locator("#create").click()
        return cls(page, server)

    def event(self):
        with self.server.client() as client:
            return client.get(self.path).json()

    def join(self, *names):
        for name in names:
            self.players[name] = player = self.server.guest()
            player.post(f"{self.path}/join", json={"name": name}).raise_for_status()

    def press(self, name):
        """By keyboard: rounds end so quickly here that two clicks could pass for a double tap."""
        self.page.get_by_role("button", name=name, exact=True, disabled=False).press("Enter")

    def finish_games(self):
        """Whoever joined first wins."""
        for game in self.event()["games"]:
            loser = max(game["names"], key=list(self.players).index)
            self.players[loser].post(f"/api/games/{game['id']}/resign").raise_for_status()

    def move(self, pairing):
        players = [self.players[name] for name in pairing["names"]]
        game = players[0].get(f"/api/games/{pairing['id']}").json()
        return play(game | {"players": players})

    def download(self, link):
        with self.page.expect_download() as download:
            link.click()
        return Path(download.value.path()).read_text("utf-8-sig").splitlines()


@pytest.fixture
def screen(open_page, server):
    return Screen.made(open_page("/events/new"), server)


def test_a_visitor_runs_a_swiss_from_the_form_to_the_podium(open_page, server):
    page = open_page("/events/new", lan=True)
    page.get_by_label("Title").fill("<b>7b</b> cup")
    assert violations(page) == []
    page.get_by_role("button", name="Create").dblclick()
    screen = Screen(page, server)
    assert (
        page.evaluate("fetch('/api/events').then(async (r) => (await r.json()).yours.length)") == 1
    )
    assert screen.event()["move_seconds"] == 60
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>7b</b> cup")
    expect(page.get_by_text("Only this browser can run the event")).to_be_visible()
    link = page.url.removesuffix("/screen")
    expect(page.locator("#address")).to_have_text(link.removeprefix("http://"))
    assert page.locator(".qr path").last.get_attribute("d") in segno.make_qr(link).svg_inline(
        border=3
    )

    screen.press("Start")
    expect(page.locator("#refusal")).to_contain_text("It takes two players")
    screen.join("Inés", "=1+1", "Cy")
    expect(screen.names).to_have_text(["Inés", "=1+1", "Cy"])
    expect(page.locator("#refusal")).to_be_empty()
    expect(page.locator("#detail")).to_have_text("Starting now makes it 3 rounds")
    assert violations(page) == []

    for number, button in enumerate(["Start", "Start round 2", "Start round 3"], 1):
        screen.press(button)
        expect(screen.progress).to_have_text(f"Round {number} of 3")
        expect(page.locator("#detail")).to_contain_text("1 game running · bye for")
        [pairing] = screen.event()["games"]
        game = screen.move(pairing)
        expect(screen.boards).to_have_attribute("data-game", game["id"])
        expect(screen.boards.locator("[data-wall]")).to_have_attribute(
            "data-wall", game["moves"][0]
        )
        screen.finish_games()
        if number == 1:
            winner = min(pairing["names"], key=list(screen.players).index)
            expect(screen.boards.locator(".side", has_text="Won")).to_contain_text(winner)
            assert violations(page) == []

    expect(page.locator(".podium bdi")).to_have_text(["Inés", "=1+1", "Cy"])
    expect(page.locator("#invite")).to_be_hidden()
    page.emulate_media(color_scheme="dark")
    assert violations(page) == []
    rows = screen.download(page.get_by_role("link", name="Download the results"))
    assert [row.split(",")[:3] for row in rows[1:3]] == [["1", "Inés", "3"], ["2", "'=1+1", "2"]]


def test_next_round_pressed_twice_or_on_two_devices_starts_one_round(screen, open_page):
    page = screen.page
    screen.join("Ann", "Bo", "Cy", "Di")
    screen.press("Start")
    expect(page.get_by_role("button", name="Start round 2")).to_be_disabled()
    screen.finish_games()

    other = open_page("/healthz", "phone")
    other.context.add_cookies(page.context.cookies())
    other.route_web_socket("**/api/events/**", lambda _socket: None)  # its news is late
    other.route(f"**{screen.path}", lambda _route: None)
    other.goto(page.url)
    page.get_by_role("button", name="Start round 2").dblclick()
    expect(screen.progress).to_have_text("Round 2 of 3")
    screen.finish_games()
    other.get_by_role("button", name="Start round 2").tap()
    expect(other.locator("#progress")).to_have_text("Round 2 of 3")
    assert screen.event()["round"] == 2
    for device in (page, other):
        expect(device.locator("#refusal")).to_be_empty()


def test_the_page_is_whole_when_the_laptop_is_opened_again(open_page, server):
    screen = Screen.made(open_page("/events/new"), server, "arena")
    page = screen.page
    screen.join("Ann", "Bo")
    screen.press("Start")
    expect(screen.boards).to_have_attribute("data-ply", "0")
    expect(page.get_by_role("timer", name="Time left")).to_have_text(re.compile("30:00|2.:.."))

    page.context.set_offline(True)
    expect(page.get_by_text("Connection lost")).to_be_visible()
    screen.press("End the event")
    screen.press("End for good")
    expect(page.locator("#end-error")).to_contain_text("can't be reached")
    screen.press("Go back")
    screen.move(screen.event()["games"][0])
    screen.join("Cy")
    page.context.set_offline(False)
    for reopen in (lambda: None, page.reload):
        reopen()
        expect(screen.names).to_have_count(3)
        expect(screen.boards).to_have_attribute("data-ply", "1")
        expect(page.get_by_text("Connection lost")).to_be_hidden()

    screen.press("End the event")
    screen.press("End for good")
    expect(screen.progress).to_have_text("The last games are running")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    screen.finish_games()
    expect(page.locator(".podium bdi")).to_have_text(["Ann"])


def test_the_organiser_renames_pauses_and_removes_while_a_watcher_only_sees(screen, open_page):
    page = screen.page
    screen.join("Rude", "Bo", "Cy")
    watcher = open_page(page.url.removeprefix(screen.server.url))
    screen.press("Manage Cy")
    screen.press("Pause")
    expect(page.get_by_role("row", name="Cy")).to_contain_text("paused")
    screen.press("Start")
    expect(watcher.locator("#boards")).to_contain_text("Rude")

    screen.press("Manage Rude")
    page.get_by_label("New name").fill("bo")
    screen.press("Replace the name")
    expect(page.locator("#player-name-error")).to_contain_text("has that name")
    assert violations(page) == []
    page.get_by_label("New name").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Manage Ann")).to_be_focused()
    expect(watcher.locator("#boards")).to_contain_text("Ann")
    expect(watcher.locator("body")).not_to_contain_text("Rude")
    expect(watcher.get_by_role("button")).to_have_text(["Full screen"])

    screen.press("Manage Cy")
    screen.press("Resume")
    expect(page.get_by_role("row", name="Cy")).not_to_contain_text("paused")
    screen.press("Manage Cy")
    screen.press("Remove")
    expect(page.get_by_role("dialog", name="Remove Cy?")).to_be_visible()
    screen.press("Remove for good")
    expect(watcher.locator("#roll tbody bdi")).to_have_text(["Ann", "Bo"])
    expect(page.get_by_role("dialog")).to_have_count(0)

    screen.press("Settings")
    page.get_by_label("New players can join").uncheck()
    expect(watcher.get_by_text("Closed to new players")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_label("Listed in the lobby").click()
    expect(page.locator("#settings-error")).to_contain_text("can't be reached")
    expect(page.get_by_label("Listed in the lobby")).not_to_be_checked()


def test_a_class_fits_the_projector_and_a_longer_list_turns_its_pages(screen):
    page = screen.page
    page.clock.install()
    page.reload()
    screen.join(*(f"Pupil {number}" for number in range(30)))
    expect(screen.names).to_have_count(30)

    def expect_in_sight(parts):
        for size in PROJECTORS:
            page.set_viewport_size(size)
            assert page.evaluate(OUT_OF_SIGHT, f"#code, #start, #roll tbody tr, {parts}") == []
            assert screen.names.first.bounding_box()["height"] > size["height"] / 36

    expect_in_sight("h1")
    screen.press("Start")
    expect(screen.boards).to_have_count(4)
    expect_in_sight("#boards li")

    screen.join("Latecomer")
    expect(screen.names).to_have_count(31)
    page.emulate_media(reduced_motion="reduce")
    seen = []
    for _ in range(7):
        page.clock.fast_forward(6000)
        seen.append(page.locator("#roll").evaluate(IN_SIGHT))
    assert max(map(len, seen)) < len(set().union(*seen)) == 31


def test_the_form_keeps_its_choices_and_a_race_ends_in_semicolons_for_german(open_page, server):
    page = open_page("/", locale="de-DE")
    page.get_by_role("combobox", name="Sprache").select_option("en")
    expect(page.locator("html")).to_have_attribute("lang", re.compile("^en"))
    page.goto("/events/new")
    page.locator("[value=lights]").check()
    page.get_by_label("Levels").select_option("3")
    page.get_by_text("More choices").click()
    page.get_by_label("Anyone").check()
    page.goto("/events/new")
    expect(page.get_by_label("Anyone")).to_be_visible()
    page.get_by_label("Title").fill("Race\u202e")
    page.locator("#create").click()
    expect(page.locator("#refusal")).to_contain_text("hidden marks")
    page.get_by_label("Title").fill("Race")
    screen = Screen.made(page, server, "lights")
    chosen = {"format": "lights", "levels": 3, "minutes": 15, "listed": True}
    assert screen.event().items() >= chosen.items()

    screen.join("Zoë")
    screen.press("Start")
    expect(page.get_by_role("timer")).to_be_visible()
    screen.press("End the event")
    screen.press("End for good")
    rows = screen.download(page.get_by_role("link", name="Download the results"))
    assert rows[1].startswith("1;Zoë;0")


def test_every_stage_is_translated_and_fits_a_phone(open_page, server):
    page = open_page("/events/new", "phone", lan=True, **IN_PSEUDO)
    page.locator("summary").click()
    assert_translated_and_fits(page)
    screen = Screen.made(page, server)
    names = ["W" * 20, "Bo", "Cy"]
    screen.join(*names)

    def check():
        assert_translated_and_fits(page, screen.code, *names)

    for opener in ("#open-settings", "#ask-end", "#roll tr:first-child .manage"):
        page.locator(opener).click()
        check()
        page.keyboard.press("Escape")
    page.locator("#start").click()
    expect(screen.boards).to_have_attribute("data-ply", "0")
    check()
    screen.finish_games()
    page.locator("#ask-end").click()
    page.locator("#end [type=submit]").click()
    expect(page.locator(".podium")).to_be_visible()
    check()
