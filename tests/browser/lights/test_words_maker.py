"""The Level Maker, in a language whose words are longer."""

from playwright.sync_api import expect

from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from wallwise.lights import Level

LEVEL = Level.from_dict(
    {
        "format": 1,
        "colors": "RYBGO",
        "tiles": ["R.", ".."],
        "start": [0, 1],
        "walls": [{"at": [0, 0], "side": "down", "color": "B"}],
        "gates": [{"at": [0, 0], "side": "up", "on": "R"}],
    }
)


def test_the_maker_is_translated_and_fits(open_page):
    path = f"/lights/maker?from={LEVEL.code}"
    page = open_page(path, "phone", reduced_motion="reduce", **IN_PSEUDO)

    def look(*taps, until=None):
        for selector in taps:
            page.locator(selector).first.tap()
        if until:
            expect(page.locator(until)).to_be_visible()
        assert_translated_and_fits(page)

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            look()

    look(until="#canvas .lights-gate")
    look(".tool-walls")
    look(".tool-size", "#more-rows")
    look(".tool-palette", "#palette [value=R]")
    look("#undo", "#test", until="#trial-board")
    look("#trial-end", "#check", until="#trial-board")
    look("#trial-end", "#share", until="#share-dialog")
    press("Escape")

    page.locator("#canvas").focus()
    press("ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowUp", "Enter")
    look("#gate-lights [value=Y]", until="#gate-dialog")
    press("Escape")
    look("#share", until="#ask-dialog")
    look("#ask-no", "#open-levels", until="#levels-dialog")
    look("#levels button:last-child", until="#ask-dialog")
    look("#ask-no", "#open-import")
    page.fill("#import-text", LEVEL.code[:-3])
    look("#import-form .primary", until="#import-error:not(:empty)")
