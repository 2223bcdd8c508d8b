"""A maker's levels on two devices, which are two browsers with one player's cookies."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.lights.test_lights_saves import DRAFT, become
from tests.browser.lights.test_maker import expect_titles, press
from tests.support.hosts import PASSWORD, sign_up

CALLS = "**/api/me/levels**"


def expect_kept(page, state):
    expect(page.locator("#open-levels")).to_have_attribute("data-kept", state)


def rename(page, title, state="on-site"):
    page.get_by_label("Title", exact=True).fill(title)
    expect_kept(page, state)


def on_site(page):
    return sorted(
        one["draft"]["title"] for one in page.request.get("/api/me/export").json()["own_levels"]
    )


def cut_off(page):
    page.route(CALLS, lambda route: route.abort())


def reconnect(page):
    page.unroute(CALLS)
    page.evaluate("dispatchEvent(new Event('online'))")


def delete(page, title):
    press(page, "My levels", f"Delete {title}", "Delete", "Close")


@pytest.fixture
def devices(open_page):
    phone = open_page("/lights/maker", "phone")
    rename(phone, "Hall")
    laptop = open_page("about:blank")
    become(laptop, phone.context.cookies())
    laptop.goto("/lights/maker")
    expect(laptop.get_by_label("Title", exact=True)).to_have_value("Hall")
    return phone, laptop


def test_a_change_and_a_deletion_reach_the_other_device(devices):
    phone, laptop = devices
    rename(laptop, "Tower")
    expect_titles(phone, ["Tower"])
    expect(phone.get_by_label("Title", exact=True)).to_have_value("Tower")
    with laptop.expect_response(lambda answer: answer.request.method == "DELETE"):
        delete(laptop, "Tower")
    expect_titles(phone, [])
    expect(phone.locator("#toast")).to_contain_text("deleted on another device")


def test_both_versions_are_kept_when_one_device_was_offline(devices):
    phone, laptop = devices
    cut_off(phone)
    rename(phone, "Phone", "held-up")
    expect(phone.locator("#toast")).to_contain_text("Saved in this browser only")
    press(phone, "My levels")
    expect(phone.locator("#levels")).to_contain_text("Not on the site yet")
    expect(phone.locator("#levels-problem")).to_contain_text("can't be reached")
    assert violations(phone) == []
    press(phone, "Close")
    rename(laptop, "Laptop")
    reconnect(phone)
    expect(phone.locator("#toast")).to_contain_text("Both versions")
    rename(phone, "Phone again")
    assert on_site(phone) == ["Laptop", "Phone again"]


@pytest.mark.parametrize("first", ["edit", "deletion"])
def test_an_edit_outlives_a_deletion_that_had_not_seen_it(devices, first):
    editor, deleter = devices
    cut_off(editor)
    cut_off(deleter)
    rename(editor, "Edited", "held-up")
    delete(deleter, "Hall")
    expect(deleter.locator("#levels-problem")).not_to_be_empty()
    for page, method in [(editor, "PUT"), (deleter, "DELETE")][:: 1 if first == "edit" else -1]:
        with page.expect_response(lambda answer, sent=method: answer.request.method == sent):
            reconnect(page)
    expect_titles(deleter, ["Edited"])
    assert on_site(editor) == ["Edited"]


def test_a_lost_answer_makes_no_second_level(open_page):
    page = open_page("/lights/maker")
    page.route(f"{CALLS}/*", lambda route: (route.fetch(), route.abort()), times=1)
    rename(page, "Sent", "held-up")
    rename(page, "Sent and changed")
    assert on_site(page) == ["Sent and changed"]


def test_a_first_release_level_is_sent_from_any_page_and_sent_again_if_the_site_lost_it(open_page):
    page = open_page("/lights/rules")
    save = {"version": 1, "savedAt": 5, "draft": DRAFT}
    saves = {
        "wallwise.maker.old": json.dumps(save),
        "wallwise.maker.lost": json.dumps(save | {"revision": "r", "over": ["r"], "onSite": True}),
    }
    page.evaluate("saves => { Object.assign(localStorage, saves) }", saves)
    with page.expect_response("**/api/me/levels/old"):
        page.goto("/lights")
    with page.expect_response("**/api/me/levels/lost"):
        page.goto("/lights/maker")
    assert on_site(page) == ["Old hall", "Old hall"]


def test_signing_in_elsewhere_takes_what_was_sent_and_leaves_the_rest_to_copy(open_page, server):
    page = open_page("/lights/maker")
    rename(page, "Sent")
    login = {"name": sign_up(server.guest())["name"], "password": PASSWORD}
    assert page.request.post("/api/sessions", data=login).ok
    press(page, "My levels", "New level")
    rename(page, "Late", "held-up")
    assert on_site(page) == ["Sent"]
    page.goto("/lights/maker")
    expect_titles(page, ["Sent"])
    delete(page, "Sent")
    expect(page.locator("#other-levels span")).to_have_text(["Late"])


def test_a_tab_that_is_shown_again_goes_on_from_the_other_tab_s_change(open_page):
    page = open_page("/lights/maker")
    rename(page, "Hall")
    with page.context.new_page() as other:
        other.goto(page.url)
        rename(other, "Tower")
    expect_kept(page, "")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Tower")
    rename(page, "Tall tower")
    assert on_site(page) == ["Tall tower"]


def test_a_level_that_found_the_site_full_is_sent_once_another_is_deleted(open_page):
    page = open_page("/lights/maker")
    rename(page, "Old")
    full = {"error": "limit_reached", "message": "No room."}
    page.route(f"{CALLS}/*", lambda route: route.fulfill(status=409, json=full))
    press(page, "My levels", "New level")
    rename(page, "New", "held-up")
    press(page, "My levels")
    expect(page.locator("#levels-problem")).to_have_text("No room.")
    press(page, "Delete Old")
    page.unroute(f"{CALLS}/*")
    press(page, "Delete")
    expect_kept(page, "on-site")
    assert on_site(page) == ["New"]
