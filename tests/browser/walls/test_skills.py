from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.walls_page import WallsPage
from wallwise.walls import best_move


def test_a_win_leads_to_the_next_skill_and_a_loss_to_the_one_before(open_page):
    # On this board the second to move wins by force.
    walls = WallsPage.start(open_page, "phone", mode="duel-3x3", opponent="ai", skill=2, first=1)
    page = walls.page
    while not walls.game()["over"]:
        walls.play(best_move(walls.position(), nodes=20_000, seed=0), by=WallsPage.touch)
    expect(page.get_by_role("dialog")).to_contain_text("You have beaten skill 2 without help.")
    assert violations(page) == []
    walls.button("Play skill 3").tap()
    expect(page.locator(".seat").last).to_contain_text("skill 3")

    page.request.post(f"/api/games/{walls.game()['id']}/resign", data={})
    expect(walls.button("Play skill 2")).to_be_visible()
    expect(walls.button("Play skill 4")).to_be_hidden()
    page.goto("/profile")
    expect(page.locator("#history li").first).to_contain_text("skill 3")
    expect(page.locator("#beaten dd")).to_have_text("2")


def test_the_slider_keeps_a_skill_for_each_mode(open_page):
    page = open_page("/walls", "phone")
    slider = page.get_by_role("slider", name="AI skill")
    usual = slider.input_value()
    slider.press("End")
    slider.press("ArrowLeft")
    expect(slider).to_have_attribute("aria-valuetext", "19, Expert")
    page.get_by_role("radio", name="Race").check()
    expect(slider).to_have_value(usual)
    page.reload()
    page.get_by_role("radio", name="Duel").check()
    page.get_by_role("button", name="Start game").tap()
    assert WallsPage(page).ready().game()["seats"][1]["ai_skill"] == 19


def test_the_level_that_the_first_release_remembered_becomes_the_skill(open_page):
    page = open_page("/healthz", "phone")
    slider = page.get_by_role("slider", name="AI skill")
    for level, skill in enumerate([4, 6, 9, 15, 20], start=1):
        choices = f'{{"mode": "duel", "opponent": "ai", "level": "{level}", "first": "0"}}'
        page.evaluate(
            f"localStorage.clear(); localStorage['wallwise.walls.setup.v1'] = '{choices}'"
        )
        page.goto("/walls")
        expect(slider).to_have_value(str(skill))
    slider.press("ArrowLeft")
    page.reload()
    expect(slider).to_have_value("19")
    page.get_by_role("radio", name="Race").check()
    page.reload()
    expect(slider).to_have_value("20")
