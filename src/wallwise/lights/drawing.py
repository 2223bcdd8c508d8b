"""A level as text, for a terminal."""

from wallwise.lights.level import Level
from wallwise.lights.parts import GRAY, WHITE, Place, border, neighbor, on_board

ARROWS = {"up": "^", "right": ">", "down": "v", "left": "<"}


def draw(level: Level) -> str:
    """The board, then its gates. (X) is the start; a small letter is a coloured wall."""
    lines = []
    for row in range(level.rows):
        tiles = [(row, column) for column in range(level.columns)]
        lines.append(_line_across(level, tiles, "up"))
        cells = "".join(_tile(level, at) + _mark(level, at, "right", "|") for at in tiles)
        lines.append(_mark(level, tiles[0], "left", "|") + cells)
    lines.append(_line_across(level, tiles, "down"))
    lines += [
        f"gate {ARROWS[gate.side]} at {list(gate.at)} opens with "
        + (f"only {' '.join(gate.on)} on" if gate.on else "all lights off")
        for gate in level.gates
    ]
    return "\n".join(lines)


def _line_across(level: Level, tiles: list[Place], side: str) -> str:
    marks = (_mark(level, at, side, "-") for at in tiles)
    return "+" + "".join("---+" if mark == "-" else f" {mark} +" for mark in marks)


def _tile(level: Level, at: Place) -> str:
    letter = level.tile(at).replace(GRAY, " ")
    return f"({letter})" if at == level.start else f" {letter} "


def _mark(level: Level, at: Place, side: str, solid: str) -> str:
    if not on_board(neighbor(at, side), level.rows, level.columns):
        return ARROWS[side] if level.gate(at, side) else solid
    color = level.wall_color(border(at, side)) or " "
    return solid if color == WHITE else color.lower()
