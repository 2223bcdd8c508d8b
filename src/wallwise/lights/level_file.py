"""Reading a level file: each field is checked, and brought to its one spelling."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from wallwise.lights.json_values import (
    as_list,
    as_object,
    as_text,
    as_word,
    quote,
    refuse,
    required,
    whole_number,
)
from wallwise.lights.parts import (
    COLORS,
    GRADES,
    MAX_GATES,
    MAX_PAR,
    MAX_SIZE,
    MAX_TITLE_LENGTH,
    MIN_SIZE,
    SIDES,
    TILE_KINDS,
    WHITE,
    Border,
    Gate,
    Place,
    Wall,
    border,
    in_order,
    neighbor,
    on_board,
)

FORMAT = 1

Size = tuple[int, int]


def read_fields(data: object) -> dict[str, Any]:
    """The fields of a `Level`, from a level file's JSON value."""
    file = as_object(data, "level")
    version = required(file, "format", "level")
    if whole_number(version) != FORMAT:
        refuse("format", f"this release reads format {FORMAT}, not {quote(version)}")
    colors = read_colors(required(file, "colors", "level"))
    tiles = _tiles(required(file, "tiles", "level"), colors)
    size = len(tiles), len(tiles[0])
    return {
        "colors": colors,
        "tiles": tiles,
        "start": _place(required(file, "start", "level"), "start", size),
        "walls": _walls(file.get("walls"), colors, size),
        "gates": _gates(file.get("gates"), colors, size),
        "title": _title(file.get("title")),
        "rooms": _rooms(file.get("rooms"), size),
        "par": _par(file.get("par")),
        "grade": None if file.get("grade") is None else as_word(file["grade"], "grade", GRADES),
    }


def read_colors(value: object) -> str:
    colors = _lights(value, "colors", COLORS)
    if not colors:
        refuse("colors", f"a level needs at least one of {COLORS}")
    return colors


def _tiles(value: object, colors: str) -> tuple[str, ...]:
    rows = _grid(value, "tiles")
    for row, column, tile in _cells(rows):
        where = f"tile [{row}, {column}]"
        if tile not in TILE_KINDS:
            refuse(where, f"{quote(tile)} is not a tile; use one of {' '.join(TILE_KINDS)}")
        if tile in COLORS and tile not in colors:
            refuse(where, f"{tile} is not one of the level's colours ({colors})")
    return rows


def _walls(value: object, colors: str, size: Size) -> tuple[Wall, ...]:
    walls: dict[Border, Wall] = {}
    for where, entry, at, side in _on_borders(value, "walls", size):
        if not on_board(neighbor(at, side), *size):
            refuse(where, f"the {side} side of {list(at)} is the board's edge, not between tiles")
        color = as_word(required(entry, "color", where), f"{where}.color", tuple(colors + WHITE))
        wall = Wall(*border(at, side), color)
        if walls.setdefault(border(at, side), wall) != wall:
            refuse(where, f"the {side} side of {list(at)} already has a wall of another colour")
    return tuple(sorted(walls.values()))


def _gates(value: object, colors: str, size: Size) -> tuple[Gate, ...]:
    gates: dict[Border, Gate] = {}
    for where, entry, at, side in _on_borders(value, "gates", size):
        if on_board(neighbor(at, side), *size):
            refuse(where, f"the {side} side of {list(at)} is not on the board's edge")
        gate = Gate(at, side, _lights(required(entry, "on", where), f"{where}.on", colors))
        if gates.setdefault((at, side), gate) != gate:
            refuse(where, f"the {side} side of {list(at)} already has another gate")
    if not gates:
        refuse("gates", "a level needs at least one gate")
    if len(gates) > MAX_GATES:
        refuse("gates", f"a level has at most {MAX_GATES} gates, not {len(gates)}")
    return tuple(gates.values())


def _title(value: object) -> str:
    title = "" if value is None else " ".join(as_text(value, "title").split())
    if len(title) > MAX_TITLE_LENGTH:
        refuse("title", f"at most {MAX_TITLE_LENGTH} characters, not {len(title)}")
    for character in title:
        if unicodedata.category(character) in ("Cc", "Cs"):
            refuse("title", f"U+{ord(character):04X} is not a printable character")
    return title


def _rooms(value: object, size: Size) -> tuple[str, ...]:
    if value is None or value == []:
        return ()
    rows = _grid(value, "rooms")
    if (len(rows), len(rows[0])) != size:
        refuse("rooms", f"must be {size[0]} rows of {size[1]} letters, like the tiles")
    for row, column, room in _cells(rows):
        if not "A" <= room <= "Z":
            refuse(f"room [{row}, {column}]", f"{quote(room)} is not a letter from A to Z")
    return rows


def _par(value: object) -> int | None:
    par = whole_number(value)
    if value is not None and (par is None or not 1 <= par <= MAX_PAR):
        refuse("par", f"must be a whole number from 1 to {MAX_PAR}, not {quote(value)}")
    return par


def _on_borders(
    value: object, name: str, size: Size
) -> Iterator[tuple[str, Mapping[str, object], Place, str]]:
    """Each entry of the walls or the gates: its name in messages, itself, its tile and side."""
    for index, item in enumerate([] if value is None else as_list(value, name)):
        where = f"{name}[{index}]"
        entry = as_object(item, where)
        at = _place(required(entry, "at", where), f"{where}.at", size)
        yield where, entry, at, as_word(required(entry, "side", where), f"{where}.side", SIDES)


def _grid(value: object, name: str) -> tuple[str, ...]:
    lines = (as_text(row, f"{name}[{index}]") for index, row in enumerate(as_list(value, name)))
    rows = tuple(row for line in lines if (row := "".join(line.split()).upper()))
    for count, what in (len(rows), "rows"), (len(rows[0]) if rows else 0, "columns"):
        if not MIN_SIZE <= count <= MAX_SIZE:
            refuse(name, f"a board has {MIN_SIZE} to {MAX_SIZE} {what}, not {count}")
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            refuse(name, f"row {index} is {len(row)} long, but row 0 is {len(rows[0])} long")
    return rows


def _cells(rows: tuple[str, ...]) -> Iterator[tuple[int, int, str]]:
    for row, line in enumerate(rows):
        for column, letter in enumerate(line):
            yield row, column, letter


def _place(value: object, where: str, size: Size) -> Place:
    pair = isinstance(value, list | tuple) and len(value) == 2
    row, column = map(whole_number, as_list(value, where)) if pair else (None, None)
    if row is None or column is None:
        refuse(where, f"must be [row, column], two whole numbers, not {quote(value)}")
    if not on_board((row, column), *size):
        refuse(where, f"{quote(value)} is off the {size[0]} × {size[1]} board (count from 0)")
    return row, column


def _lights(value: object, where: str, allowed: str) -> str:
    letters = re.sub(r"[\s,]", "", as_text(value, where)).upper()
    for index, letter in enumerate(letters):
        if letter not in allowed:
            refuse(where, f"{quote(letter)} is not one of the colours {allowed}")
        if letter in letters[:index]:
            refuse(where, f"{letter} is listed twice")
    return in_order(letters)
