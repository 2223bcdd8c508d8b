"""Publishing from the Level Maker, the gallery's pages, and the host's part in them."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.lights_page import press, ready
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.support.gallery import LONGER_WAY, WAY_OUT, fresh_level, published
from tests.support.hosts import PASSWORD, new_host
from wallwise.features.host.gallery import LEVELS_SHOWN

TITLE = "<i>Round</i> the corner"


@pytest.fixture
def maker(server):
    with closing(server.guest()) as maker:
        yield maker


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, entry):
    return page.locator(f'.gallery-card:has([href$="{entry}"])')


def walk_out_and_publish(page, title):
    page.locator("#trial-board").focus()
    press(page, WAY_OUT)
    button(page, "Publish").tap()
    page.get_by_label("Its title").fill(title)
    page.keyboard.press("Enter")


def test_a_maker_publishes_a_visitor_solves_and_likes_and_the_maker_withdraws(open_page):
    page = open_page(f"/lights/maker?from={fresh_level().code}", "phone")
    button(page, "Test play").tap()
    expect(button(page, "Publish")).to_be_hidden()
    walk_out_and_publish(page, TITLE)
    link = page.get_by_role("dialog", name="It is published").get_by_role("link", name=TITLE)
    path = link.get_attribute("href")
    assert violations(page) == []

    visitor = open_page("/lights", "phone")
    visitor.get_by_role("link", name="Gallery").tap()
    visitor.get_by_role("link", name="Small").tap()
    expect(card(visitor, path).locator(".lights-tile")).to_have_count(15)
    assert violations(visitor) == []
    card(visitor, path).get_by_role("link", name=TITLE).tap()
    press(ready(visitor), LONGER_WAY)
    button(visitor, "Like").tap()
    expect(button(visitor, "Like")).to_have_attribute("aria-pressed", "true")
    visitor.reload()
    expect(button(visitor, "Like")).to_have_attribute("aria-pressed", "true")
    assert violations(visitor) == []
    visitor.get_by_role("link", name="More levels").tap()
    expect(visitor.get_by_role("link", name="Small")).to_have_attribute("aria-current", "true")
    expect(card(visitor, path).get_by_role("img", name="2 stars of 3")).to_be_visible()

    page.goto("/lights/gallery?mine=true")
    expect(card(page, path)).to_contain_text("1 tried · 1 solved · 1 like")
    expect(card(page, path).get_by_role("cell")).to_have_text(["5", "1"])
    assert violations(page) == []
    button(page, "Withdraw").tap()
    button(page.get_by_role("dialog"), "Withdraw").tap()
    expect(page.get_by_text("No levels yet.")).to_be_visible()


def test_a_board_that_is_there_leads_to_it(open_page, maker):
    entry = published(maker)
    page = open_page(f"/lights/maker?from={entry['code']}", "phone")
    button(page, "Test play").tap()
    walk_out_and_publish(page, "Mine")
    page.get_by_role("dialog", name="in the gallery already").get_by_role("link").tap()
    expect(page.locator("h1")).to_contain_text(maker.me["name"])


def test_a_report_reaches_the_host_who_hides_levels_and_switches_off(open_page, server, maker):
    reported, noticed = published(maker, title="Rude"), published(maker)
    player = ready(open_page(f"/lights/gallery/{reported['id']}", "phone"))
    button(player, "Menu").tap()
    button(player, "Report this level").tap()
    player.get_by_label("What is wrong").fill(TITLE)
    button(player, "Report").tap()
    expect(player.locator(".toast")).to_contain_text("Reported.")

    with closing(new_host(server)) as host:
        page = open_page("/healthz", "phone")
        page.request.post("/api/sessions", data={"name": host.me["name"], "password": PASSWORD})
        page.goto(f"/lights/gallery/{noticed['id']}")
        button(ready(page), "Menu").tap()
        button(page, "Hide level").tap()
        expect(page.locator(".toast")).to_contain_text("It is hidden.")
        page.goto("/host")
        row = page.locator("#gallery-levels li", has_text="Rude")
        expect(row).to_contain_text(TITLE)
        assert violations(page) == []
        button(row, "Hide level").tap()
        expect(page.locator("#log")).to_contain_text(f"Rude by {maker.me['name']} was hidden.")
        assert {
            maker.get(f"/lights/gallery/{e['id']}").status_code for e in (reported, noticed)
        } == {404}
        try:
            button(page, "Switch the gallery off").tap()
            expect(page.locator("#log")).to_contain_text("The gallery was switched off.")
            player.goto("/lights")
            expect(player.get_by_role("link", name="Gallery")).to_have_count(0)
        finally:
            host.put("/api/host/gallery", json={"on": True}).raise_for_status()


def test_a_host_turns_the_page_to_put_an_old_level_back(open_page, server, maker, client):
    oldest = published(maker, title="Long ago")
    with closing(new_host(server)) as host:
        entries = [oldest]
        for _ in range(LEVELS_SHOWN):
            with closing(server.guest()) as other:
                entries.append(published(other))
        for entry in entries:
            host.put(f"/api/host/gallery/{entry['id']}/hidden").raise_for_status()
    page = open_page("/healthz", "phone")
    page.request.post("/api/sessions", data={"name": host.me["name"], "password": PASSWORD})
    page.goto("/host")
    button(page, "Next page").tap()
    row = page.locator("#gallery-levels li", has_text="Long ago")
    button(row, "Put it back").tap()
    expect(row).to_have_count(0)
    assert client.get(f"/lights/gallery/{oldest['id']}").is_success
    button(page, "First page").tap()
    expect(button(page, "Put it back")).to_have_count(LEVELS_SHOWN)


def test_the_pages_are_translated_and_fit(open_page, maker):
    entry = published(maker, level=fresh_level(rows=12), title="W" * 40)
    page = open_page("/lights/gallery?size=medium", "phone", **IN_PSEUDO)
    assert_translated_and_fits(page, entry["title"], maker.me["name"])
    page.goto(f"/lights/gallery/{entry['id']}")
    press(ready(page), WAY_OUT)
    assert_translated_and_fits(page, entry["title"], maker.me["name"])
