"""The Level Maker, in a real browser."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from wallwise.lights import Level

ORIGINAL = Level.from_dict(
    {
        "format": 1,
        "title": "<b>Hall</b>",
        "colors": "RYB",
        "tiles": ["R.B", "...", "..Y"],
        "start": [1, 0],
        "walls": [{"at": [1, 2], "side": "down", "color": "B"}],
        "gates": [{"at": [2, 2], "side": "right", "on": "YB"}],
    }
)
COPY = f"/lights/maker?from={ORIGINAL.code}"
ON_SCREEN = """([down, across]) => {
  const toScreen = document.querySelector("#canvas svg").getScreenCTM();
  const { x, y } = new DOMPoint(across * 100, down * 100).matrixTransform(toScreen);
  return { x, y };
}"""


def stroke(page, *points):
    """Touch each point in turn, in tiles from the board's top left corner."""
    first, *rest = (page.evaluate(ON_SCREEN, list(point)) for point in points)
    screen = page.context.new_cdp_session(page)
    touches = [("Start", [first]), *(("Move", [point]) for point in rest), ("End", [])]
    for kind, at in touches:
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at})


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def exported(page):
    with page.expect_download() as download:
        press(page, "Export")
    return Level.parse(download.value.path().read_text())


def expect_titles(page, titles):
    press(page, "My levels")
    expect(page.locator("#levels .maker-open span")).to_have_text(titles)
    press(page, "Close")


def test_a_level_is_painted_checked_and_shared_by_touch(open_page):
    page = open_page("/lights/maker", "phone", lan=True, reduced_motion="reduce")
    press(page, "Test play")
    expect(page.locator("#toast")).to_contain_text("No gate yet")
    stroke(page, (3.5, 0.5), (1.5, 0.5))
    page.get_by_label("Walls").check()
    stroke(page, (5, 1.2), (2, 0.8), (2, 3))
    press(page, "Undo", "Redo")
    stroke(page, (-0.4, 0.5))
    page.locator("#gate-lights").get_by_role("switch", name="blue").tap()
    assert violations(page) == []
    press(page, "Done", "Share")
    expect(page.locator("#ask-text")).to_contain_text("Unsolvable")
    press(page, "Cancel")

    stroke(page, (-0.4, 0.5))
    for color in "blue", "red":
        page.locator("#gate-lights").get_by_role("switch", name=color).tap()
    press(page, "Done", "Check Solvability")
    expect(page.locator("#status")).to_contain_text("Solvable in 5 moves")
    expect(page.locator("#trial-moves")).to_have_text("5 moves")
    expect(page.locator("#announcer")).to_contain_text("The solution: up, up, up, up, up.")
    press(page, "Back to editing")
    page.reload()
    press(page, "Share")
    expect(page.locator("#share-dialog")).to_be_visible()
    level = Level.parse(page.locator("#share-link").input_value())
    press(page, "Copy link")
    expect(page.get_by_text("Link copied")).to_be_visible()
    assert [row[0] for row in level.tiles] == list(".RRR.")
    assert {(wall.at, wall.side) for wall in level.walls} == {
        *(((row, 0), "right") for row in (2, 3, 4)),
        *(((1, column), "down") for column in (1, 2)),
    }


def test_a_level_is_made_and_played_by_keyboard(open_page):
    page = open_page("/lights/maker")
    page.locator("#canvas").focus()
    keys = "s Enter t ArrowRight 2 Enter 3 Enter z w Shift+ArrowDown ArrowUp Enter Tab Space Escape"
    for key in keys.split():
        page.keyboard.press(key)
    level = exported(page)
    assert (level.start, level.tiles[0]) == ((0, 0), ".Y...")
    assert (level.walls, level.gates) == ((((0, 1), "down", "W"),), (((0, 1), "up", "Y"),))
    assert violations(page) == []
    press(page, "Test play")
    for key in "ArrowDown", "z", "ArrowRight", "ArrowUp":
        page.keyboard.press(key)
    expect(page.locator("#status")).to_have_text("Out in 2 moves.")


def test_a_gate_s_box_leaves_the_next_slot_free(open_page):
    page = open_page(COPY, "phone")
    expect(page.locator("#canvas .lights-gate")).to_have_count(1)
    stroke(page, (1.7, 3.45))
    expect(page.locator("#gate-title")).to_have_text("New gate")
    press(page, "Done")
    assert {gate.at for gate in exported(page).gates} == {(1, 2), (2, 2)}


def test_resizing_and_narrowing_the_palette_lose_nothing(open_page):
    page = open_page(COPY)
    blue = page.locator("#palette").get_by_role("switch", name="blue")
    blue.click()
    expect(page.locator("#status")).to_contain_text("The palette lacks blue")
    press(page, "Fewer rows", "Fewer columns")
    page.reload()
    press(page, "More rows", "More columns")
    blue.click()
    assert exported(page).to_dict() == ORIGINAL.to_dict() | {"title": "<b>Hall</b> (copy)"}
    expect_titles(page, ["<b>Hall</b> (copy)"])


def test_no_level_is_replaced_by_another_tab_or_an_import(open_page):
    page = open_page(COPY)
    expect(page.get_by_label("Title", exact=True)).to_have_value("<b>Hall</b> (copy)")
    other = page.context.new_page()
    other.goto("/lights/maker")
    other.get_by_label("Title", exact=True).fill("Theirs")
    other.close()
    page.wait_for_function("() => JSON.stringify(localStorage).includes('Theirs')")
    page.get_by_label("Title", exact=True).fill("Mine")
    press(page, "My levels", "Import")
    photo = {"name": "a.png", "mimeType": "image/png", "buffer": b"\x89PNG" * 300_000}
    page.locator("#import-file").set_input_files(photo)
    expect(page.locator("#import-error")).to_contain_text("That is a picture")
    huge = {"name": "huge.json", "mimeType": "application/json", "buffer": b" " * 1_100_000}
    page.locator("#import-file").set_input_files(huge)
    expect(page.locator("#import-error")).to_contain_text("1 MB")
    page.locator("#import-text").fill(f"{ORIGINAL.code}.")
    press(page, "Import")
    expect_titles(page, ["<b>Hall</b>", "Mine", "Theirs"])
    press(page, "My levels", "Delete Mine", "Cancel", "Delete Theirs", "Delete")
    expect(page.locator(".maker-open span")).to_have_text(["<b>Hall</b>", "Mine"])
    assert violations(page) == []


def test_damaged_or_full_storage_loses_nothing_silently(open_page):
    damage = '{"version": 1, "draft": {"ti'
    page = open_page("/lights/maker")
    page.evaluate(
        """(damage) => {
          localStorage["wallwise.maker.old"] = damage;
          localStorage["wallwise.maker.later"] = '{"version": 2}';
          for (let size = 2 ** 22; size >= 1; size /= 2) {
            try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
          }
        }""",
        damage,
    )
    page.get_by_label("Title", exact=True).fill("Kept")
    expect(page.locator("#unsaved")).to_be_visible()
    expect_titles(page, ["Kept", "Unreadable level", "Unreadable level"])
    page.evaluate("localStorage.removeItem('filler')")
    press(page, "More rows")
    expect(page.locator("#unsaved")).to_be_hidden()
    page.reload()
    expect_titles(page, ["Kept", "Unreadable level", "Unreadable level"])
    assert page.evaluate("localStorage['wallwise.maker.old']") == damage
