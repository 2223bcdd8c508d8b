"""Opening Lights levels in a browser, and playing them as a person would."""

from tests.lights import samples
from wallwise.lights import Level

ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}

EXAMPLE = samples.EXAMPLE | {"par": 9}


def path_of(**changes):
    """The address of the example level, with some of its fields changed."""
    return f"/lights/play/{Level.from_dict(EXAMPLE | changes).code}"


def ready(page):
    page.locator("#board .lights-player").wait_for()
    return page


def press(page, keys):
    for key in keys:
        page.keyboard.press(ARROWS.get(key, key.lower()))


def moves_made(page):
    return int(page.locator("#moves").inner_text())


def lights_on(page):
    lit = page.locator("#lamps .lit")
    return "".join(lit.evaluate_all("lamps => lamps.map(lamp => lamp.dataset.color)"))


def points_along(page, start, moves):
    """The centres on screen of the start tile and of each tile that the moves lead to."""
    box = page.locator(f'.lights-tile[data-at="{start[0]},{start[1]}"]').bounding_box()
    tile = page.evaluate("document.querySelector('#board svg').getScreenCTM().a * 100")
    points = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)]
    for move in moves:
        (x, y), (across, down) = points[-1], STEPS[move]
        points.append((x + across * tile, y + down * tile))
    return points


def drag_mouse(page, points):
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point, steps=3)
    page.mouse.up()


def drag_finger(page, points):
    """Real touch input, which the browser is free to turn into a scroll."""
    session = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def swipe(page, move, pixels=90):
    """A swipe that starts on the stage, clear of the tiles."""
    box = page.locator("#board").bounding_box()
    across, down = STEPS[move]
    x, y = box["x"] + box["width"] / 2, box["y"] + 2
    if move == "U":
        y = box["y"] + box["height"] - 2
    distances = (0, pixels / 3, pixels * 2 / 3, pixels)
    drag_finger(page, [(x + across * far, y + down * far) for far in distances])
