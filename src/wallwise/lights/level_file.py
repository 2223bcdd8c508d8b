"""Reading a level file: each field is checked, and brought to its one spelling."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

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
    InvalidLevel,
    Place,
    Wall,
    border,
    in_order,
    neighbor,
    on_board,
)

FORMAT = 1
QUOTED_LENGTH = 30

Size = tuple[int, int]


def load_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        _refuse(f"line {error.lineno}, column {error.colno}", f"not valid JSON ({error.msg})")
    except RecursionError:
        _refuse("level", "lists or objects are nested too deeply")
    except InvalidLevel:
        raise
    except ValueError:
        _refuse("level", "a number has too many digits")


def read_fields(data: object) -> dict[str, Any]:
    """The fields of a `Level`, from a level file's JSON value."""
    file = _object(data, "level")
    version = _required(file, "format", "level")
    if _whole_number(version) != FORMAT:
        _refuse("format", f"this release reads format {FORMAT}, not {_quote(version)}")
    colors = read_colors(_required(file, "colors", "level"))
    tiles = _tiles(_required(file, "tiles", "level"), colors)
    size = len(tiles), len(tiles[0])
    return {
        "colors": colors,
        "tiles": tiles,
        "start": _place(_required(file, "start", "level"), "start", size),
        "walls": _walls(file.get("walls"), colors, size),
        "gates": _gates(file.get("gates"), colors, size),
        "title": _title(file.get("title")),
        "rooms": _rooms(file.get("rooms"), size),
        "par": _par(file.get("par")),
        "grade": None if file.get("grade") is None else _word(file["grade"], "grade", GRADES),
    }


def read_colors(value: object) -> str:
    colors = _lights(value, "colors", COLORS)
    if not colors:
        _refuse("colors", f"a level needs at least one of {COLORS}")
    return colors


def _tiles(value: object, colors: str) -> tuple[str, ...]:
    rows = _grid(value, "tiles")
    for row, column, tile in _cells(rows):
        where = f"tile [{row}, {column}]"
        if tile not in TILE_KINDS:
            _refuse(where, f"{_quote(tile)} is not a tile; use one of {' '.join(TILE_KINDS)}")
        if tile in COLORS and tile not in colors:
            _refuse(where, f"{tile} is not one of the level's colours ({colors})")
    return rows


def _walls(value: object, colors: str, size: Size) -> tuple[Wall, ...]:
    walls: dict[Border, Wall] = {}
    for where, entry, at, side in _on_borders(value, "walls", size):
        if not on_board(neighbor(at, side), *size):
            _refuse(where, f"the {side} side of {list(at)} is the board's edge, not between tiles")
        color = _word(_required(entry, "color", where), f"{where}.color", tuple(colors + WHITE))
        wall = Wall(*border(at, side), color)
        if walls.setdefault(border(at, side), wall) != wall:
            _refuse(where, f"the {side} side of {list(at)} already has a wall of another colour")
    return tuple(sorted(walls.values()))


def _gates(value: object, colors: str, size: Size) -> tuple[Gate, ...]:
    gates: dict[Border, Gate] = {}
    for where, entry, at, side in _on_borders(value, "gates", size):
        if on_board(neighbor(at, side), *size):
            _refuse(where, f"the {side} side of {list(at)} is not on the board's edge")
        gate = Gate(at, side, _lights(_required(entry, "on", where), f"{where}.on", colors))
        if gates.setdefault((at, side), gate) != gate:
            _refuse(where, f"the {side} side of {list(at)} already has another gate")
    if not gates:
        _refuse("gates", "a level needs at least one gate")
    if len(gates) > MAX_GATES:
        _refuse("gates", f"a level has at most {MAX_GATES} gates, not {len(gates)}")
    return tuple(gates.values())


def _title(value: object) -> str:
    title = "" if value is None else " ".join(_text(value, "title").split())
    if len(title) > MAX_TITLE_LENGTH:
        _refuse("title", f"at most {MAX_TITLE_LENGTH} characters, not {len(title)}")
    for character in title:
        if unicodedata.category(character) in ("Cc", "Cs"):
            _refuse("title", f"U+{ord(character):04X} is not a printable character")
    return title


def _rooms(value: object, size: Size) -> tuple[str, ...]:
    if value is None or value == []:
        return ()
    rows = _grid(value, "rooms")
    if (len(rows), len(rows[0])) != size:
        _refuse("rooms", f"must be {size[0]} rows of {size[1]} letters, like the tiles")
    for row, column, room in _cells(rows):
        if not "A" <= room <= "Z":
            _refuse(f"room [{row}, {column}]", f"{_quote(room)} is not a letter from A to Z")
    return rows


def _par(value: object) -> int | None:
    par = _whole_number(value)
    if value is not None and (par is None or not 1 <= par <= MAX_PAR):
        _refuse("par", f"must be a whole number from 1 to {MAX_PAR}, not {_quote(value)}")
    return par


def _on_borders(
    value: object, name: str, size: Size
) -> Iterator[tuple[str, Mapping[str, object], Place, str]]:
    """Each entry of the walls or the gates: its name in messages, itself, its tile and side."""
    for index, item in enumerate([] if value is None else _list(value, name)):
        where = f"{name}[{index}]"
        entry = _object(item, where)
        at = _place(_required(entry, "at", where), f"{where}.at", size)
        yield where, entry, at, _word(_required(entry, "side", where), f"{where}.side", SIDES)


def _grid(value: object, name: str) -> tuple[str, ...]:
    lines = (_text(row, f"{name}[{index}]") for index, row in enumerate(_list(value, name)))
    rows = tuple(row for line in lines if (row := "".join(line.split()).upper()))
    for count, what in (len(rows), "rows"), (len(rows[0]) if rows else 0, "columns"):
        if not MIN_SIZE <= count <= MAX_SIZE:
            _refuse(name, f"a board has {MIN_SIZE} to {MAX_SIZE} {what}, not {count}")
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            _refuse(name, f"row {index} is {len(row)} long, but row 0 is {len(rows[0])} long")
    return rows


def _cells(rows: tuple[str, ...]) -> Iterator[tuple[int, int, str]]:
    for row, line in enumerate(rows):
        for column, letter in enumerate(line):
            yield row, column, letter


def _place(value: object, where: str, size: Size) -> Place:
    pair = isinstance(value, list | tuple) and len(value) == 2
    row, column = map(_whole_number, _list(value, where)) if pair else (None, None)
    if row is None or column is None:
        _refuse(where, f"must be [row, column], two whole numbers, not {_quote(value)}")
    if not on_board((row, column), *size):
        _refuse(where, f"{_quote(value)} is off the {size[0]} × {size[1]} board (count from 0)")
    return row, column


def _lights(value: object, where: str, allowed: str) -> str:
    letters = re.sub(r"[\s,]", "", _text(value, where)).upper()
    for index, letter in enumerate(letters):
        if letter not in allowed:
            _refuse(where, f"{_quote(letter)} is not one of the colours {allowed}")
        if letter in letters[:index]:
            _refuse(where, f"{letter} is listed twice")
    return in_order(letters)


def _word(value: object, where: str, allowed: tuple[str, ...]) -> str:
    typed = _text(value, where).strip().lower()
    word = next((word for word in allowed if word.lower() == typed), None)
    if word is None:
        _refuse(where, f"{_quote(value)} is not one of {', '.join(allowed)}")
    return word


def _whole_number(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def _text(value: object, where: str) -> str:
    if not isinstance(value, str):
        _refuse(where, f"must be text in quotes, not {_quote(value)}")
    return value


def _list(value: object, where: str) -> list[object]:
    if not isinstance(value, list | tuple):
        _refuse(where, f"must be a list, not {_quote(value)}")
    return list(value)


def _object(value: object, where: str) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        _refuse(where, f"must be a JSON object, not {_quote(value)}")
    # A key in the file's own spelling wins over one that only differs from it in case.
    return {str(key).lower(): item for key, item in value.items()} | dict(value)


def _required(entry: Mapping[str, object], key: str, where: str) -> object:
    if key not in entry:
        _refuse(where, f'"{key}" is missing')
    return entry[key]


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    entry: dict[str, object] = {}
    for key, value in pairs:
        if key in entry and entry[key] != value:
            _refuse("level", f"{_quote(key)} is given twice, with different values")
        entry[key] = value
    return entry


def _quote(value: object) -> str:
    """A short, printable view of what the user wrote."""
    try:
        text = json.dumps(value, default=repr, skipkeys=True)
    except (RecursionError, ValueError):
        return "a value that large"
    return text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}..."


def _refuse(where: str, cause: str) -> NoReturn:
    raise InvalidLevel(f"{where}: {cause}") from None
