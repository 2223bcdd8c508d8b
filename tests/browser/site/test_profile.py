"""The profile, the streak, accounts and the leaderboards, as a player sees them."""

import json
import re
from contextlib import closing
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.axe import violations
from wallwise.db.database import Database
from wallwise.features.streaks import store as streaks_store

# It is about noon there, so no test runs into a player's midnight.
NOON_ZONE = f"Etc/GMT{datetime.now(UTC).hour - 12:+}".replace("+0", "")
PASSWORD = "correct horse"


def open_profile(open_page):
    page = open_page("/profile", "phone", timezone_id=NOON_ZONE)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Guest")
    return page


def client_of(server, page):
    client = server.client()
    client.cookies.update({cookie["name"]: cookie["value"] for cookie in page.context.cookies()})
    return client


def mark_played(server, page, days_ago):
    player_id = page.request.get("/api/me").json()["id"]
    today = datetime.now(ZoneInfo(NOON_ZONE)).date()
    with closing(Database(server.database_url)) as database, database.writing() as connection:
        streaks_store.mark(
            connection, player_id, [today - timedelta(n) for n in days_ago], played=True
        )


def win_a_ranked_duel(server, page, loser_name):
    with closing(client_of(server, page)) as winner, closing(server.guest()) as loser:
        loser.patch("/api/me", json={"name": loser_name}).raise_for_status()
        code = loser.post("/api/rooms", json={"mode": "duel", "public": True}).json()["code"]
        path = f"/api/games/{winner.post(f'/api/rooms/{code}/join').json()['game']}"
        for ply in range(6):
            game = winner.get(path).json()
            mover = winner if game["turn"] == game["you"] else loser
            mover.post(f"{path}/moves", json={"ply": ply, "move": game["legal"][-1]})
        loser.post(f"{path}/resign").raise_for_status()


def send(page, opener, **fields):
    if not page.get_by_role("dialog").is_visible():
        page.get_by_role("button", name=opener).click()
    dialog = page.get_by_role("dialog")
    for name, value in fields.items():
        dialog.locator(f"[name={name}]").fill(value)
    dialog.locator("[type=submit]").click()
    return dialog


def expect_refusal(dialog, name, cause):
    field = dialog.locator(f"[name={name}][aria-invalid]")
    expect(field).to_have_accessible_description(re.compile(cause))
    expect(field).to_be_focused()


def assert_fits_and_passes_axe(page, scheme="light"):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(page) == []


def test_a_guest_signs_up_keeps_everything_and_signs_in_on_another_device(open_page, server):
    page = open_profile(open_page)
    win_a_ranked_duel(server, page, "Taken Name")
    dialog = send(page, "Sign up", name="TAKEN name", password=PASSWORD)
    expect_refusal(dialog, "name", "already has that name")
    expect_refusal(send(page, "Sign up", name="Chloë 李", password="short"), "password", "8 to 200")
    expect(send(page, "Sign up", password=PASSWORD)).to_be_hidden()
    expect(page.get_by_role("heading", level=1)).to_be_focused()

    other = open_profile(open_page)
    mark_played(server, other, [1, 2])
    other.reload()
    other.get_by_role("button", name="Sign in").click()
    expect(other.get_by_role("dialog")).to_contain_text(
        "2-day Walls streak and 0 online games stay with"
    )
    dialog = send(other, "Sign in", name="chloë 李", password="a wrong guess")
    expect_refusal(dialog, "password", "No account")
    assert_fits_and_passes_axe(other)
    send(other, "Sign in", password=PASSWORD)
    expect(other.get_by_role("heading", level=1)).to_have_text("Chloë 李")
    expect(other.locator("#standing")).to_have_text(
        "Rookie 25 points 1-day Walls streak Today is played"
    )
    expect(other.locator("#to-next")).to_have_text("75 points to Student")
    expect(other.locator("#history li")).to_have_text(re.compile(r"Won Taken Name .* \+25"))
    assert_fits_and_passes_axe(other, "dark")

    dialog = send(other, "Change password", old_password=PASSWORD, new_password="another one")
    expect(dialog).to_be_hidden()
    assert page.request.get("/api/me").status == 401
    other.get_by_role("button", name="Sign out").click()
    other.wait_for_url("/")
    assert other.request.get("/api/me").status == 401


def test_a_streak_comes_back_and_stays_back_but_not_after_its_week(open_page, server):
    page = open_profile(open_page)
    standing = page.locator("#standing")
    button = page.get_by_role("button", name="Get the streak back")
    mark_played(server, page, range(9, 20))
    page.reload()
    expect(standing).to_contain_text("0-day Walls streak")
    expect(button).to_be_hidden()

    mark_played(server, page, [8, 3, 2, 1])
    page.reload()
    expect(button).to_be_visible()
    page.goto("/")
    expect(standing).to_contain_text("3-day Walls streak")
    button.dblclick()
    expect(standing).to_contain_text("15-day Walls streak")
    page.goto("/profile")
    expect(standing).to_contain_text("15-day Walls streak Play today to keep it")
    expect(button).to_be_hidden()
    expect(standing.locator(".flame[data-look='1']")).to_have_css("fill", "none")
    shapes = page.locator("#looks .flame").evaluate_all("all => all.map(one => one.innerHTML)")
    assert len(set(shapes)) == 7


def test_a_name_is_shown_as_typed_until_its_player_is_deleted(open_page, server):
    name = "<img src=y onerror=alert(2)>"
    page = open_profile(open_page)
    win_a_ranked_duel(server, page, "=2+2")
    expect_refusal(send(page, "Change name", name="x" * 31), "name", "1 to 30")
    send(page, "Change name", name=name)
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export my data").click()
    assert json.loads(download.value.path().read_bytes())["player"]["name"] == name

    page.get_by_role("link", name="Leaderboards").click()
    page.get_by_role("radio", name="This week").check()
    page.reload()
    expect(page.get_by_role("radio", name="This week")).to_be_checked()
    expect(page.locator("tr[aria-current]")).to_contain_text(f"{name} Rookie · you25")
    assert_fits_and_passes_axe(page)

    page.get_by_role("link", name="Profile").click()
    expect(page.locator("#history bdi")).to_have_text("=2+2")
    send(page, "Delete my data")
    page.wait_for_url("/")
    assert name not in page.request.get("/api/leaderboards/all").text()


def test_the_history_comes_in_pages_and_leads_to_the_games(open_page, server):
    page = open_page("/healthz", "phone")
    page.request.post("/api/guests")
    with closing(client_of(server, page)) as player:
        ids = []
        for _ in range(21):
            ids.append(player.post("/api/games", json={"mode": "duel"}).json()["id"])
            player.post(f"/api/games/{ids[-1]}/resign").raise_for_status()
    page.goto("/profile")
    games = page.locator("#history .past-game")
    expect(games).to_have_count(20)
    page.get_by_role("button", name="Show older games").click()
    expect(games).to_have_count(21)
    expect(page.get_by_role("button", name="Show older games")).to_be_hidden()
    expect(games.last).to_be_focused()
    expect(games.last).to_have_attribute("href", f"/games/{ids[0]}")


def test_looking_around_makes_nobody_a_player(open_page):
    page = open_page("/leaderboards", "phone")
    expect(page.get_by_role("status")).not_to_have_text("Loading…")
    page.goto("/")
    expect(page.locator("#standing")).to_be_hidden()
    page.goto("/api/docs")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.context.cookies() == []
