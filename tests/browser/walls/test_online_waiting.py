"""Waiting for others: for the first mover's board, and for a rematch that cannot come."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.modules import with_load
from tests.browser.online_page import OnlinePage

CLOCKS_AT = with_load("""async (ages) => {
  const { drawClocks } = await load("features/games/static/table/clocks.js");
  const game = await (await fetch(`/api${location.pathname}`)).json();
  Object.assign(game, { clock_starts_ms: 8000, move_ms: 30000, turn: 0 });
  game.seats[0].bank_ms = 180000;
  return ages.map((age) => {
    drawClocks({ game, age }, { move_ms: 30000 });
    const parts = ["#move-seconds", ".seat[data-seat='0'] .bank"];
    return parts.map((part) => document.querySelector(part).textContent);
  });
}""")


def test_a_clock_that_waits_for_its_board_is_drawn_standing_still(open_page):
    player, _ = OnlinePage.table(open_page, "phone", "phone", mode="duel", bank_seconds=180)
    shown = player.page.evaluate(CLOCKS_AT, [0, 7000, 10_000])
    assert shown == [["30", "3:00"], ["30", "3:00"], ["28", "2:58"]]


def test_when_one_of_four_has_left_the_others_meet_in_a_new_room(open_page):
    devices = ["phone", "phone", "desktop", "phone"]
    first, second, third, leaver = OnlinePage.table(open_page, *devices, mode="four", public=True)
    for player in (leaver, third, second):
        assert player.page.request.post(f"/api/games/{player.game_id}/resign").ok
    second.result.get_by_role("button", name="Rematch").click()
    expect(first.result).to_contain_text("wants a rematch")
    expect(first.button("New room")).to_be_hidden()

    leaver.page.goto("/healthz")
    expect(first.button("New room")).to_be_visible()
    assert violations(first.page) == []
    first.expect_to_fit_a_phone()
    first.button("New room").click()
    expect(first.page).to_have_url(re.compile("/r/"))
    for player in (second, third):
        expect(player.result).to_contain_text("A new room was opened for this table.")
        player.button("Join the room").click()
        expect(player.page).to_have_url(first.page.url)

    leaver.page.goto(first.page.url)
    leaver.page.locator("#join").click()
    expect(first.page).to_have_url(re.compile("/games/"))
