"""An event on a player's phone. The organiser and the other players use the API."""

import re
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.online_page import OnlinePage
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits

A_GAME = re.compile("/games/")


class Event(ExitStack):
    """On leaving, it is over and no game runs: other tests share the site's lobby."""

    def __init__(self, server, names, **terms):
        super().__init__()
        self.server = server
        self.organiser = self.enter_context(closing(server.guest()))
        self.code = self.organiser.post("/api/events", json=terms).raise_for_status().json()["code"]
        self.api, self.path = f"/api/events/{self.code}", f"/e/{self.code}"
        self.others = {name: self.enter_context(closing(server.guest())) for name in names}
        for name, client in self.others.items():
            client.post(f"{self.api}/join", json={"name": name}).raise_for_status()
        self.callback(self._close)

    def order(self, what, method="POST", **body):
        answer = self.organiser.request(method, f"{self.api}/{what}", json=body)
        return answer.raise_for_status().json()

    def look(self):
        return self.organiser.get(self.api).json()

    def resign(self, name):
        if game := self.others[name].get(self.api).json()["your_game"]:
            self.others[name].post(f"/api/games/{game}/resign")

    def _close(self):
        self.organiser.post(f"{self.api}/end")
        for name in self.others:
            self.resign(name)


@pytest.fixture
def new_event(server):
    with ExitStack() as events:
        yield lambda *names, **terms: events.enter_context(Event(server, names, **terms))


def situation(page):
    return page.locator("#situation h2")


def join(page, name):
    page.locator("#name").fill(name)
    page.locator("#join-event").click()


def joined(open_page, event, name="Inés", **options):
    page = open_page(event.path, "phone", **options)
    join(page, name)
    expect(page.locator("#own")).to_contain_text(name)
    return page


def at_the_board(page):
    expect(page).to_have_url(A_GAME)
    expect(page.locator("#event-name bdi")).to_be_visible()
    return OnlinePage(page)


def test_a_swiss_event_from_its_code_to_the_podium(open_page, new_event):
    event = new_event("Ada", "<b>Bo</b>", format="swiss", title="Class 5b", move_seconds=120)
    page = open_page("/walls/online", "phone")
    page.get_by_label("Room or event code").fill(f"{event.code[:3].lower()} {event.code[3:]}")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Class 5b")
    for name, problem in ((" ", "Type a name"), ("ada", "name")):
        join(page, name)
        expect(page.locator("#name-error")).to_contain_text(problem)
        expect(page.get_by_label("Your name", exact=True)).to_be_focused()
    assert violations(page) == []
    join(page, "Inés")
    expect(situation(page)).to_have_text("You are in. Waiting for the start")
    page.reload()
    expect(page.locator("#standings bdi")).to_have_text(["Ada", "<b>Bo</b>", "Inés"])
    pages_before = page.evaluate("history.length")

    for number in (1, 2, 3):
        games = event.order("start")["games"]
        if "Inés" not in games[0]["names"]:
            if number < 3:
                expect(situation(page)).to_have_text("You have a bye")
            event.resign(games[0]["names"][0])
            continue
        board = at_the_board(page)
        expect(page.locator("#terms")).to_have_text("Class 5b · 120 s a move")
        assert 60 < board.number(page.locator("#move-seconds")) <= 120
        [rival] = set(games[0]["names"]) - {"Inés"}
        event.resign(rival)
        expect(board.result).to_contain_text("You win!")
        expect(page.get_by_role("button", name="Rematch")).to_have_count(0)
        board.result.get_by_role("link", name="Standings").click()
        if number < 3:
            expect(situation(page)).to_have_text(f"You beat {rival}")
            expect(page.locator("#detail")).to_contain_text("The organiser starts the next round.")

    expect(situation(page)).to_have_text("You won the event!")
    expect(page.locator(".podium [data-place='1']")).to_have_text(re.compile("3 points.*Inés"))
    expect(page.locator(".standings [aria-current]")).to_contain_text("2 wins")
    expect(page.locator("#banner")).to_have_count(0)
    assert page.evaluate("history.length") == pages_before + 1
    page.emulate_media(color_scheme="dark")
    assert violations(page) == []
    page.goto("/profile")
    expect(page.locator("#history li").first).to_contain_text("in an event")


def test_an_arena_from_its_link_to_the_podium(open_page, new_event):
    event = new_event("Ada", format="arena")
    page = joined(open_page, event)
    event.order("start")
    question = at_the_board(page).ask_to_resign()
    expect(question).to_contain_text("It counts as a loss in the event.")
    expect(question).to_contain_text("also pauses you")
    question.get_by_role("button", name="Resign").click()
    expect(page.locator("#result")).to_contain_text("Back to the standings in")
    expect(situation(page)).to_have_text("You are paused")
    expect(page.locator("#detail")).to_contain_text("You resigned in the first moves.")
    expect(page.locator("#countdown")).to_have_text(re.compile(r"29:\d\d left"))

    page.get_by_role("button", name="Join again").click()
    board = at_the_board(page)
    second = page.url
    event.resign("Ada")
    board.button("See the board").click()
    event.others["Ada"].post(f"{event.api}/join", json={}).raise_for_status()
    expect(page).not_to_have_url(second)
    at_the_board(page)

    event.order("end")
    page.go_back()
    expect(situation(page)).to_have_text("You play Ada")
    event.resign("Ada")
    expect(page.locator(".podium bdi")).to_have_text(["Inés", "Ada"])


def test_back_leaves_the_board_and_the_code_brings_it_up_again(open_page, new_event):
    event = new_event("Ada", format="swiss")
    page = joined(open_page, event)
    page.goto("/walls/rules")
    event.order("start")
    at_the_board(page)
    page.go_back()
    expect(page.locator("#banner")).to_contain_text("Your game in the event is on")
    page.go_back()
    expect(situation(page)).to_have_text("You play Ada")
    event.order(f"players/{event.others['Ada'].me['id']}", "PATCH", name="Eve")
    expect(page.locator("#standings")).to_contain_text("Eve")
    assert "Your game has started" not in page.title()
    page.goto(event.path.lower())
    at_the_board(page)


def test_a_watcher_stays_a_visitor_and_a_latecomer_is_told_why_they_wait(open_page, new_event):
    event = new_event(*(f"Pupil {number}" for number in range(12)), format="swiss")
    event.order("start")
    page = open_page(event.path)
    page.get_by_role("link", name="Watch").first.click()
    expect(page.locator("#note")).to_contain_text("You are watching.")
    page.get_by_role("link", name="Standings").click()
    expect(situation(page)).to_have_text("Join this event")
    assert page.request.get("/api/me").status == 401

    join(page, "Inés")
    expect(situation(page)).to_have_text("This round began without you")
    rows = page.locator(".standings tbody tr")
    expect(rows).to_have_count(11)
    expect(rows.last).to_contain_text("Inés")
    page.locator("#standings").get_by_role("button", name="Show 2 more").click()
    expect(rows).to_have_count(13)
    page.get_by_role("button", name="Change name").click()
    page.get_by_label("New name").fill("pupil 3")
    page.keyboard.press("Enter")
    expect(page.locator("#rename-name-error")).not_to_be_empty()
    page.get_by_label("New name").fill("Nes")
    page.keyboard.press("Enter")
    expect(page.locator("#own")).to_contain_text("Nes")

    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("Connection lost")
    page.get_by_role("button", name="Take a break").click()
    expect(page.locator("#failure")).to_contain_text("can't be reached")
    [own] = [one["id"] for one in event.look()["standings"] if one["name"] == "Nes"]
    event.order(f"players/{own}", "DELETE")
    page.context.set_offline(False)
    expect(situation(page)).to_have_text("You were removed from this event")
    expect(page.locator("#situation button:visible")).to_have_count(0)


def test_a_page_learns_that_its_visitor_has_joined_in_another_tab(open_page, new_event):
    event = new_event("Ada", format="swiss")
    page = open_page(event.path, "phone")
    event.order(f"players/{event.others['Ada'].me['id']}", "PATCH", name="Eve")
    expect(page.locator("#standings")).to_contain_text("Eve")  # so its socket is open
    assert page.request.post("/api/guests", data={}).ok
    assert page.request.post(f"{event.api}/join", data={"name": "Inés"}).ok
    expect(situation(page)).to_have_text("You are in. Waiting for the start")


def test_a_race_comes_up_once_and_its_standings_stay_within_reach(open_page, new_event):
    event = new_event(format="lights", levels=3)
    page = joined(open_page, event)
    event.order("start")
    expect(page).to_have_url(re.compile("/race"))
    page.go_back()
    expect(situation(page)).to_have_text("The race is on")
    event.order("end")
    expect(page.get_by_role("link", name="Play the levels")).to_be_visible()


def test_the_home_page_and_the_lobby_lead_back_to_an_event(open_page, new_event):
    listed = new_event(format="arena", title="Open evening", listed=True)
    new_event(format="arena", title="Not for strangers")
    event = new_event(format="swiss", title="Class 5b")
    page = joined(open_page, event)
    page.goto("/")
    page.locator("#agenda").get_by_role("link", name="Class 5b").click()
    expect(situation(page)).to_have_text("You are in. Waiting for the start")

    page.goto("/walls/online")
    rows = page.locator("#events li")
    expect(rows.first).to_contain_text("Class 5b")
    expect(rows.filter(has_text="Not for strangers")).to_have_count(0)
    expect(rows.filter(has_text="Open evening").locator("a")).to_have_attribute("href", listed.path)
    event.order("end")
    page.goto(event.path)
    expect(situation(page)).to_have_text("This event was cancelled")


def test_the_pages_of_an_event_in_the_pseudo_language(open_page, new_event):
    longest = "Ж" * 30
    event = new_event(longest, format="swiss", title="Щ" * 40, auto=True, bank_seconds=180)
    page = open_page(event.path, "phone", **IN_PSEUDO)
    expect(page.locator("#join")).to_be_visible()
    assert_translated_and_fits(page)
    join(page, "Ольга")
    expect(page.locator("#own")).to_be_visible()
    assert_translated_and_fits(page)
    event.order("start")
    board = at_the_board(page)
    event.resign(longest)
    board.result.locator("a.primary").wait_for()
    assert_translated_and_fits(page)
    board.result.locator("a.primary").click()
    expect(page.locator(".podium")).to_be_visible()
    assert_translated_and_fits(page)
