"""Ways in which puzzle pages fail their players, and that this one must not."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.lights_page import lights_on, moves_made, path_of, press, ready, swipe

EVERY_COLOR = {"colors": "RYBGO", "tiles": ["RYBG", "OKW.", "....", "...."]}


def test_undo_across_black_or_white_brings_back_the_lights(open_page):
    page = ready(open_page(path_of(tiles=["....", "....", "....", ".RKW"])))
    seen = []
    for key in "RRRZZ":
        press(page, key)
        seen.append(lights_on(page))
    assert seen == ["R", "", "RYB", "", "R"]


def test_a_swipe_never_scrolls_reloads_or_goes_back(open_page):
    page = ready(open_page(path_of(start=[1, 1], walls=[]), device="phone"))
    page.evaluate("""() => {
        document.body.style.cssText = "width: 200vw; height: 200vh";
        window.takenByBrowser = 0;
        addEventListener("pointercancel", () => { window.takenByBrowser += 1 });
    }""")
    for move in "DRUL":
        swipe(page, move, pixels=150)
    assert moves_made(page) == 4
    assert page.evaluate("[window.takenByBrowser, scrollX, scrollY]") == [0, 0, 0]
    expect(page.locator("html")).to_have_css("overscroll-behavior", "none")


def test_undo_goes_by_the_letter_on_the_key(open_page):
    page = ready(open_page(path_of()))

    def undoes(key, code):
        press(page, "ZU")
        page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
        return moves_made(page) == 0

    assert (undoes("z", "KeyY"), undoes("y", "KeyZ")) == (True, False)  # German
    assert (undoes("z", "KeyW"), undoes("w", "KeyZ")) == (True, False)  # French
    assert undoes("я", "KeyZ")  # Russian
    assert undoes("Z", "KeyZ")
    assert undoes("Backspace", "Backspace")
    assert undoes("Delete", "Delete")


def test_typing_in_a_field_neither_undoes_nor_moves(open_page):
    page = ready(open_page(path_of()))
    press(page, "U")
    page.evaluate("document.body.prepend(document.createElement('input'))")
    page.get_by_role("textbox").press_sequentially("zzz")
    page.keyboard.press("Backspace")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("textbox")).to_have_value("zz")
    assert moves_made(page) == 1


def test_without_colour_every_tile_wall_pip_and_light_has_its_own_symbol(open_page):
    places = [[2, 0], [2, 1], [2, 2], [3, 0], [3, 1]]
    walls = [{"at": at, "side": "right", "color": c} for at, c in zip(places, "RYBGO", strict=True)]
    page = ready(open_page(path_of(**EVERY_COLOR, walls=walls)))

    def symbols(selector):
        pair = (
            "part => [part.dataset.color, part.querySelector('.lights-symbol').getAttribute('d')]"
        )
        return dict(page.locator(selector).evaluate_all(f"parts => parts.map({pair})"))

    on_tiles = symbols(".lights-mark")
    assert len(set(on_tiles.values())) == 7
    for selector in ".lights-wall", ".lights-gate .lights-lamp", "#lamps .lights-lamp":
        assert symbols(selector) == {color: on_tiles[color] for color in "RYBGO"}


def test_without_colour_a_lit_pip_is_far_brighter_than_a_dim_one(open_page):
    gates = [{"at": [0, 0], "side": "up", "on": "RYBGO"}, {"at": [3, 3], "side": "down", "on": ""}]
    page = ready(open_page(path_of(**EVERY_COLOR, gates=gates)))
    grays = """discs => discs.map((disc) => {
        const [red, green, blue] = getComputedStyle(disc).fill.match(/\\d+/g);
        return 0.21 * red + 0.72 * green + 0.07 * blue;
    })"""
    lit = page.locator(".lights-gate .lit circle").evaluate_all(grays)
    dim = page.locator(".lights-gate .lights-lamp:not(.lit) circle").evaluate_all(grays)
    assert min(lit) - max(dim) > 100


@pytest.mark.parametrize("screen", [(360, 640), (640, 360)])
def test_gates_at_a_corner_are_whole_on_screen_with_plain_entries(open_page, screen):
    slots = [([0, 0], "up"), ([0, 1], "up"), ([0, 0], "left")]
    gates = [{"at": at, "side": side, "on": "RO"} for at, side in slots]
    page = ready(open_page(path_of(**EVERY_COLOR, gates=gates), device="phone"))
    page.set_viewport_size({"width": screen[0], "height": screen[1]})

    for part in (
        page.locator("#game")
        .locator(".lights-gate-box, .lights-readout, .button:visible:not(.sr-only *)")
        .all()
    ):
        expect(part).to_be_in_viewport(ratio=0.999)
    boxes = "boxes => boxes.map(box => box.getBoundingClientRect().toJSON())"
    for a, b in combinations(page.locator(".lights-gate-box").evaluate_all(boxes), 2):
        across = max(a["left"] - b["right"], b["left"] - a["right"])
        assert max(across, a["top"] - b["bottom"], b["top"] - a["bottom"]) > 0
    on_edge = "(edge, [x, y]) => edge.isPointInStroke(new DOMPoint(x, y))"
    points = [(50, 0), (150, 0), (0, 50), (100, 0), (250, 0), (0, 150)]
    traced = [page.locator(".lights-edge").evaluate(on_edge, list(point)) for point in points]
    assert traced == [False, False, False, True, True, True]
    assert page.evaluate("document.documentElement.scrollHeight") == screen[1]

    page.locator(".lights-gate-box").first.tap(force=True)  # its pips lie over it
    expect(page.locator("#status")).to_have_text(
        "This gate needs red and orange on, and no other light."
    )
    expect(page.locator("#status .lit")).to_have_count(2)


def test_reset_needs_its_second_tap_within_three_seconds(open_page):
    page = ready(open_page(path_of()))
    page.clock.install(time=0)
    page.clock.pause_at(60)
    press(page, "UU")
    page.locator("#reset").click()
    page.clock.run_for(5000)
    page.locator("#reset").click()
    assert moves_made(page) == 2
    page.clock.run_for(2900)
    page.locator("#reset").click()
    assert moves_made(page) == 0


def test_a_link_opens_despite_punctuation_and_a_cut_off_one_says_so(open_page):
    page = ready(open_page(path_of() + ")."))
    assert page.url.endswith(path_of())
    page.goto(path_of()[:-5])
    expect(page.locator("main")).to_contain_text("cut off")

    page.goto("/lights")
    field = page.get_by_label("Open a code or link")
    link = f"https://example.org{path_of()}"
    field.fill(link[:-5])
    field.press("Enter")
    expect(page.locator("#problem")).to_contain_text("cut off")
    expect(field).to_have_value(link[:-5])
    field.fill(link + ".")
    field.press("Enter")
    page.wait_for_url(path_of())


def test_share_gives_the_link_on_plain_http(open_page):
    page = ready(open_page(path_of(), device="phone", lan=True))
    assert page.evaluate("navigator.clipboard") is None
    page.get_by_role("button", name="Share").tap()
    expect(page.locator("#toast")).to_have_text("Link copied")
    link = page.url
    page.goto("/lights")
    page.get_by_label("Open a code or link").press("ControlOrMeta+v")
    expect(page.get_by_label("Open a code or link")).to_have_value(link)


def test_axe_finds_nothing_on_a_walked_level(open_page):
    page = open_page(path_of(), device="phone", reduced_motion="reduce")
    page.locator("lights-board svg").first.wait_for()
    press(page, "RURRULURU")
    for scheme in "light", "dark":
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == []
