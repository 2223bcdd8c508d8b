"""The share code: a whole level file as letters and digits.

    L 1 LL BODY CCCCC      a mark, the version, the code's length, the level, a checksum

All are written in base 62. The length tells a code that was cut off from one that was mistyped.
The body is one mixed-radix number, with the first field in its lowest place; `encode` lists the
fields. Codes that people hold must open for ever, so version 1 keeps its own copy of every table
and limit: changing any of them means a new version.
"""

import re
import string
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from wallwise.lights.parts import InvalidLevel, inner_borders
from wallwise.words import tr, trn

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
MARK, VERSION = "L", "1"
LENGTH_DIGITS, CHECKSUM_DIGITS = 2, 5
HEAD_LENGTH = len(MARK + VERSION) + LENGTH_DIGITS

COLORS, TILES, WALLS, ROOMS = "RYBGO", ".RYBGOKW", "WRYBGO", string.ascii_uppercase
SIDES = ("up", "right", "down", "left")
GRADES = (None, "easy", "medium", "hard")
SIZES, GATE_COUNTS, PARS, TITLE_BYTES = range(2, 13), range(1, 9), range(266), range(512)

Choice = TypeVar("Choice")

# Chat apps wrap a link in brackets or quotes, and leave the sentence's punctuation after it.
LINK = re.compile(r"/lights/play/([A-Za-z0-9]*)")
BARE_CODE = re.compile(r"[\W_]*+([A-Za-z0-9]++)[\W_]*+")


def find_code(text: str) -> str | None:
    """The code in a link or standing alone, without the punctuation around it."""
    found = LINK.search(text) or BARE_CODE.fullmatch(re.sub(r"\s", "", text))
    return found[1] if found else None


def encode(file: Mapping[str, Any]) -> str:
    """The code of a level file in its normal spelling."""
    rows, columns = len(file["tiles"]), len(file["tiles"][0])
    walls = {(tuple(wall["at"]), wall["side"]): wall["color"] for wall in file["walls"]}
    rooms = "".join(file.get("rooms", ()))
    room_count = ROOMS.index(max(rooms)) + 1 if rooms else 0
    title = file.get("title", "").encode()

    body = _Body()
    body.put(rows, SIZES)
    body.put(columns, SIZES)
    body.put_lights(file["colors"])
    for tile in "".join(file["tiles"]):
        body.put(tile, TILES)
    body.put(file["start"][0], range(rows))
    body.put(file["start"][1], range(columns))
    for border in inner_borders(rows, columns):
        body.put(border in walls, (False, True))
        if border in walls:
            body.put(walls[border], WALLS)
    body.put(len(file["gates"]), GATE_COUNTS)
    for gate in file["gates"]:
        body.put(gate["at"][0], range(rows))
        body.put(gate["at"][1], range(columns))
        body.put(gate["side"], SIDES)
        body.put_lights(gate["on"])
    body.put(room_count, range(len(ROOMS) + 1))
    for room in rooms:
        body.put(room, ROOMS[:room_count])
    body.put(file.get("par", 0), PARS)
    body.put(file.get("grade"), GRADES)
    body.put(len(title), TITLE_BYTES)
    for byte in title:
        body.put(byte, range(256))

    digits = _to_digits(body.number)
    length = HEAD_LENGTH + len(digits) + CHECKSUM_DIGITS
    checked = MARK + VERSION + _to_digits(length, LENGTH_DIGITS) + digits
    return checked + _checksum(checked)


def decode(code: str) -> dict[str, Any]:
    """The level file in a code. It still has to be read like any other."""
    body = _Body(_from_digits(_verified_body(code)))
    rows, columns = body.take(SIZES), body.take(SIZES)

    def grid(letters: str) -> list[str]:
        return ["".join(body.take(letters) for _ in range(columns)) for _ in range(rows)]

    def place() -> list[int]:
        return [body.take(range(rows)), body.take(range(columns))]

    file: dict[str, Any] = {"format": 1, "colors": body.take_lights()}
    file["tiles"] = grid(TILES)
    file["start"] = place()
    file["walls"] = [
        {"at": at, "side": side, "color": body.take(WALLS)}
        for at, side in inner_borders(rows, columns)
        if body.take((False, True))
    ]
    file["gates"] = [
        {"at": place(), "side": body.take(SIDES), "on": body.take_lights()}
        for _ in range(body.take(GATE_COUNTS))
    ]
    if room_count := body.take(range(len(ROOMS) + 1)):
        file["rooms"] = grid(ROOMS[:room_count])
    file["par"] = body.take(PARS) or None
    file["grade"] = body.take(GRADES)
    title = bytes(body.take(range(256)) for _ in range(body.take(TITLE_BYTES)))
    file["title"] = title.decode(errors="replace")
    return file


def _verified_body(code: str) -> str:
    if code and not re.match(rf"{MARK}(\d|$)", code):
        message = tr("share code: not a Lights code; those begin with a capital {mark}", mark=MARK)
        raise InvalidLevel(message)
    if code[1:2] not in ("", VERSION):
        message = tr(
            "share code: this release reads version {version}, not {given}",
            version=VERSION,
            given=code[1],
        )
        raise InvalidLevel(message)
    if len(code) < HEAD_LENGTH:
        raise InvalidLevel(tr("share code: it is cut off; copy the whole of it"))
    length = _from_digits(code[HEAD_LENGTH - LENGTH_DIGITS : HEAD_LENGTH])
    if len(code) < length:
        message = trn(
            "share code: it is cut off after {given} of its {count} character;"
            " copy the whole of it",
            "share code: it is cut off after {given} of its {count} characters;"
            " copy the whole of it",
            length,
            given=len(code),
        )
        raise InvalidLevel(message)
    if len(code) > length or _checksum(code[:-CHECKSUM_DIGITS]) != code[-CHECKSUM_DIGITS:]:
        message = tr(
            "share code: it is damaged (its checksum does not match); copy it again,"
            " keeping capital and small letters"
        )
        raise InvalidLevel(message)
    return code[HEAD_LENGTH:-CHECKSUM_DIGITS]


class _Body:
    """A number being written or read, one choice among known options at a time."""

    def __init__(self, number: int = 0) -> None:
        self.number = number
        self._scale = 1

    def put(self, choice: object, options: Sequence[object]) -> None:
        self.number += options.index(choice) * self._scale
        self._scale *= len(options)

    def take(self, options: Sequence[Choice]) -> Choice:
        self.number, index = divmod(self.number, len(options))
        return options[index]

    def put_lights(self, lights: str) -> None:
        for color in COLORS:
            self.put(color in lights, (False, True))

    def take_lights(self) -> str:
        return "".join(color for color in COLORS if self.take((False, True)))


def _checksum(text: str) -> str:
    return _to_digits(zlib.crc32(text.encode()) % len(DIGITS) ** CHECKSUM_DIGITS, CHECKSUM_DIGITS)


def _to_digits(number: int, width: int = 1) -> str:
    digits = ""
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits = DIGITS[digit] + digits
    return digits.rjust(width, DIGITS[0])


def _from_digits(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number
