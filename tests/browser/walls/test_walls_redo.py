"""Redo puts back exactly what Undo took."""

from playwright.sync_api import expect

from tests.browser.walls_page import WallsPage


def test_redo_brings_back_the_replies_of_the_ais_even_after_a_reload(open_page):
    walls = WallsPage.start(open_page, "phone", mode="four", opponent="ai", level=1)
    walls.play("f2", "a1h", by=WallsPage.touch)
    played = walls.game()["moves"]
    expect(walls.button("Redo")).to_be_disabled()
    walls.finger.tap(walls.button("Undo"))
    walls.finger.tap_again()
    expect(walls.board).to_have_attribute("data-ply", "0")
    expect(walls.button("Redo")).to_be_enabled()
    walls.page.wait_for_function("""() => JSON.stringify(localStorage).includes("f2")""")

    walls.page.reload()
    walls.ready().finger.tap(walls.button("Redo"))
    walls.finger.tap_again()
    expect(walls.board).to_have_attribute("data-ply", "8")
    expect(walls.button("Redo")).to_be_disabled()
    assert walls.game()["moves"] == played


def test_another_move_leaves_nothing_to_redo(open_page):
    walls = WallsPage.start(open_page)
    walls.play("e2")
    for key, redo_left in [("u", True), ("y", False), ("u", True)]:
        walls.page.keyboard.press(key)
        expect(walls.board).to_have_attribute("data-ply", "0" if redo_left else "1")
        expect(walls.button("Redo")).to_be_enabled(enabled=redo_left)
    walls.play("d1")
    expect(walls.button("Redo")).to_be_disabled()
    assert walls.game()["moves"] == ["d1"]
