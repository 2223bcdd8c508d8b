"""The browser's rules and geometry, called directly."""

import json
import random
from itertools import combinations
from pathlib import Path

from tests.browser.modules import with_load
from wallwise.lights import Level

WALKS = json.loads((Path(__file__).parents[2] / "cases/lights.json").read_text())["walks"]


def call_module(open_page, name, function, argument):
    """Run a JavaScript function of (the module's exports, argument)."""
    page = open_page("/lights/rules")
    script = with_load(f"""async (argument) => {{
        return ({function})(await load("features/lights/static/board/{name}"), argument);
    }}""")
    return page.evaluate(script, argument)


def test_every_walk_case_ends_where_it_should(open_page):
    walk_all = """({begin, step, undo}, cases) => cases.map(({level, keys}) => {
        let walk = begin(level);
        for (const key of keys) walk = key === "Z" ? undo(walk) : step(walk, key);
        const {at, on, moves, escaped} = walk;
        return {at: escaped ? null : at, on, moves: moves.length, escaped};
    })"""
    ends = call_module(open_page, "walk.js", walk_all, WALKS)
    names = [case["name"] for case in WALKS]
    assert dict(zip(names, ends, strict=True)) == {case["name"]: case["end"] for case in WALKS}


def level_with_gates(dice):
    rows, columns = dice.randint(2, 12), dice.randint(2, 12)
    rim = (
        [([0, column], "up") for column in range(columns)]
        + [([row, columns - 1], "right") for row in range(rows)]
        + [([rows - 1, column], "down") for column in reversed(range(columns))]
        + [([row, 0], "left") for row in reversed(range(rows))]
    )
    count, first = dice.randint(1, 8), dice.randrange(len(rim))
    side_by_side = (rim + rim)[first : first + count]
    slots = dice.choice([side_by_side, dice.sample(rim, count)])
    file = {
        "format": 1,
        "colors": "RYBGO"[: dice.randint(1, 5)],
        "tiles": ["." * columns] * rows,
        "start": [0, 0],
        "gates": [{"at": at, "side": side, "on": ""} for at, side in slots],
    }
    return Level.from_dict(file).to_dict()


def span(box, axis):
    return box[axis], box[axis] + box["width" if axis == "x" else "height"]


def overlap(a, b):
    return all(span(a, x)[0] < span(b, x)[1] and span(b, x)[0] < span(a, x)[1] for x in "xy")


def test_gate_boxes_are_wide_in_view_and_cover_nothing_on_any_board(open_page):
    dice = random.Random(1)
    levels = [level_with_gates(dice) for _ in range(400)]
    lay_out = """({layOutGates, viewOf}, text) => JSON.stringify(JSON.parse(text).map((level) => {
        const layouts = layOutGates(level);
        return [layouts.map(({box}) => box), viewOf(level, layouts)];
    }))"""
    drawn = json.loads(call_module(open_page, "geometry.js", lay_out, json.dumps(levels)))
    for level, (boxes, view) in zip(levels, drawn, strict=True):
        width, height = 100 * len(level["tiles"][0]), 100 * len(level["tiles"])
        board = {"x": 0, "y": 0, "width": width, "height": height}
        assert not any(overlap(a, b) for a, b in combinations([board, *boxes], 2)), level
        for gate, box in zip(level["gates"], boxes, strict=True):
            axis, index = ("x", 1) if gate["side"] in ("up", "down") else ("y", 0)
            low, high = span(box, axis)
            assert high - low > 100, level
            assert low < 100 * gate["at"][index] + 50 < high, level
            for x in "xy":
                assert span(view, x)[0] <= span(box, x)[0] < span(box, x)[1] <= span(view, x)[1]
