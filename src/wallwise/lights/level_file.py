"""Reading a level file: each field is checked, and brought to its one spelling."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from wallwise.lights.json_values import (
    WHOLE_LEVEL,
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
from wallwise.words import tr

FORMAT = 1

Size = tuple[int, int]


def read_fields(data: object) -> dict[str, Any]:
    """The fields of a `Level`, from a level file's JSON value."""
    file = as_object(data, WHOLE_LEVEL)
    version = required(file, "format", WHOLE_LEVEL)
    if whole_number(version) != FORMAT:
        cause = tr(
            "this release reads format {format}, not {value}", format=FORMAT, value=quote(version)
        )
        refuse("format", cause)
    colors = read_colors(required(file, "colors", WHOLE_LEVEL))
    tiles = _tiles(required(file, "tiles", WHOLE_LEVEL), colors)
    size = len(tiles), len(tiles[0])
    return {
        "colors": colors,
        "tiles": tiles,
        "start": _place(required(file, "start", WHOLE_LEVEL), "start", size),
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
        refuse("colors", tr("a level needs at least one of {colors}", colors=COLORS))
    return colors


def _tiles(value: object, colors: str) -> tuple[str, ...]:
    rows = _grid(value, "tiles")
    for row, column, tile in _cells(rows):
        if tile not in TILE_KINDS:
            kinds = " ".join(TILE_KINDS)
            cause = tr("{value} is not a tile; use one of {kinds}", value=quote(tile), kinds=kinds)
        elif tile in COLORS and tile not in colors:
            cause = tr(
                "{tile} is not one of the level's colours ({colors})", tile=tile, colors=colors
            )
        else:
            continue
        refuse(tr("tile [{row}, {column}]", row=row, column=column), cause)
    return rows


def _walls(value: object, colors: str, size: Size) -> tuple[Wall, ...]:
    walls: dict[Border, Wall] = {}
    for where, entry, at, side in _on_borders(value, "walls", size):
        if not on_board(neighbor(at, side), *size):
            cause = tr("{side} is the board's edge, not between tiles", side=_side_of(at, side))
            refuse(where, cause)
        color = as_word(required(entry, "color", where), f"{where}.color", tuple(colors + WHITE))
        wall = Wall(*border(at, side), color)
        if walls.setdefault(border(at, side), wall) != wall:
            cause = tr("{side} already has a wall of another colour", side=_side_of(at, side))
            refuse(where, cause)
    return tuple(sorted(walls.values()))


def _gates(value: object, colors: str, size: Size) -> tuple[Gate, ...]:
    gates: dict[Border, Gate] = {}
    for where, entry, at, side in _on_borders(value, "gates", size):
        if on_board(neighbor(at, side), *size):
            refuse(where, tr("{side} is not on the board's edge", side=_side_of(at, side)))
        gate = Gate(at, side, _lights(required(entry, "on", where), f"{where}.on", colors))
        if gates.setdefault((at, side), gate) != gate:
            refuse(where, tr("{side} already has another gate", side=_side_of(at, side)))
    if not gates:
        refuse("gates", tr("a level needs at least one gate"))
    if len(gates) > MAX_GATES:
        cause = tr(
            "a level has at most {most} gates, not {given}", most=MAX_GATES, given=len(gates)
        )
        refuse("gates", cause)
    return tuple(gates.values())


def _side_of(at: Place, side: str) -> str:
    """The subject of a sentence."""
    return {
        "up": tr("the up side of {tile}", tile=list(at)),
        "right": tr("the right side of {tile}", tile=list(at)),
        "down": tr("the down side of {tile}", tile=list(at)),
        "left": tr("the left side of {tile}", tile=list(at)),
    }[side]


def _title(value: object) -> str:
    title = "" if value is None else " ".join(as_text(value, "title").split())
    if len(title) > MAX_TITLE_LENGTH:
        cause = tr(
            "at most {most} characters, not {given}", most=MAX_TITLE_LENGTH, given=len(title)
        )
        refuse("title", cause)
    for character in title:
        if unicodedata.category(character) in ("Cc", "Cs"):
            code = f"U+{ord(character):04X}"
            refuse("title", tr("{code} is not a printable character", code=code))
    return title


def _rooms(value: object, size: Size) -> tuple[str, ...]:
    if value is None or value == []:
        return ()
    rows = _grid(value, "rooms")
    if (len(rows), len(rows[0])) != size:
        cause = tr(
            "must be {rows} rows of {columns} letters, like the tiles",
            rows=size[0],
            columns=size[1],
        )
        refuse("rooms", cause)
    for row, column, room in _cells(rows):
        if not "A" <= room <= "Z":
            where = tr("room [{row}, {column}]", row=row, column=column)
            refuse(where, tr("{value} is not a letter from A to Z", value=quote(room)))
    return rows


def _par(value: object) -> int | None:
    par = whole_number(value)
    if value is not None and (par is None or not 1 <= par <= MAX_PAR):
        cause = tr(
            "must be a whole number from 1 to {most}, not {value}", most=MAX_PAR, value=quote(value)
        )
        refuse("par", cause)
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
    limits = {"least": MIN_SIZE, "most": MAX_SIZE}
    if not MIN_SIZE <= len(rows) <= MAX_SIZE:
        cause = tr("a board has {least} to {most} rows, not {given}", given=len(rows), **limits)
        refuse(name, cause)
    width = len(rows[0])
    if not MIN_SIZE <= width <= MAX_SIZE:
        cause = tr("a board has {least} to {most} columns, not {given}", given=width, **limits)
        refuse(name, cause)
    for index, row in enumerate(rows):
        if len(row) != width:
            lengths = {"row": index, "given": len(row), "width": width}
            refuse(name, tr("row {row} is {given} long, but row 0 is {width} long", **lengths))
    return rows


def _cells(rows: tuple[str, ...]) -> Iterator[tuple[int, int, str]]:
    for row, line in enumerate(rows):
        for column, letter in enumerate(line):
            yield row, column, letter


def _place(value: object, where: str, size: Size) -> Place:
    pair = isinstance(value, list | tuple) and len(value) == 2
    row, column = map(whole_number, as_list(value, where)) if pair else (None, None)
    if row is None or column is None:
        cause = tr("must be [row, column], two whole numbers, not {value}", value=quote(value))
        refuse(where, cause)
    if not on_board((row, column), *size):
        given = {"value": quote(value), "size": f"{size[0]} × {size[1]}"}
        refuse(where, tr("{value} is off the {size} board (count from 0)", **given))
    return row, column


def _lights(value: object, where: str, allowed: str) -> str:
    letters = re.sub(r"[\s,]", "", as_text(value, where)).upper()
    for index, letter in enumerate(letters):
        if letter not in allowed:
            cause = tr(
                "{value} is not one of the colours {colors}", value=quote(letter), colors=allowed
            )
            refuse(where, cause)
        if letter in letters[:index]:
            refuse(where, tr("{color} is listed twice", color=letter))
    return in_order(letters)
