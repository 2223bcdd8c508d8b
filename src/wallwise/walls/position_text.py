"""Position text: `four f3,-,f9,j6 7,5,6,7 c4v,e5h,g7h 2`, to a state and back."""

import re
from reprlib import repr as abridged

from wallwise.walls.errors import InvalidPosition, MalformedMove
from wallwise.walls.modes import MODES, Mode
from wallwise.walls.notation import (
    HORIZONTAL,
    PASS,
    SQUARE_MASK,
    VERTICAL,
    is_wall,
    move_codes,
    move_names,
    normal_form,
)
from wallwise.walls.rules import calls
from wallwise.walls.rules.bitboard import lowest, only, without_lowest
from wallwise.walls.rules.board import NUMBERED_MODES
from wallwise.walls.rules.state import OUT, State, Words, pawn, stock, to_state, to_words

MAX_LENGTH = 2000
"""Several times the text of a board full of walls."""
ABSENT = "-"

_NUMBER = re.compile(r"[0-9]{1,3}")


def find_mode(name: str) -> Mode:
    if mode := MODES.get(name.strip().lower()):
        return mode
    raise InvalidPosition(f"{abridged(name)} is not a mode: choose from {', '.join(MODES)}.")


def read(text: str) -> Words:
    """The state that a text describes, if the rules allow it."""
    if len(text) > MAX_LENGTH:
        raise InvalidPosition(f"A position is at most {MAX_LENGTH} characters long.")
    tidy = ",".join(map(str.strip, text.removeprefix("\ufeff").lower().split(",")))
    fields = tidy.split()
    if len(fields) != 5:
        raise InvalidPosition(
            "A position has five fields (mode, pawns, stocks, walls, seat to move),"
            f" not {len(fields)}."
        )
    mode = find_mode(fields[0])
    pawns = _read_pawns(mode, _one_per_seat(mode, fields[1], "pawns"))
    stocks = [
        _read_number(each, "A stock", most=max(mode.stocks))
        for each in _one_per_seat(mode, fields[2], "stocks")
    ]
    turn = _read_number(fields[4], "The seat to move", most=mode.seats - 1)
    if pawns[turn] == OUT:
        raise InvalidPosition(f"Seat {turn} is out, so it cannot be the seat to move.")
    walls = _read_walls(mode, fields[3])
    words = to_words(State(NUMBERED_MODES.index(mode), turn, _pack(pawns), _pack(stocks), *walls))
    if stuck := calls.seats_shut_in(PASS, words):
        raise InvalidPosition(f"Seat {lowest(stuck)} is shut in: it has no route to its goal.")
    return words


def write(words: Words) -> str:
    state = to_state(words)
    pawns = ",".join([square or ABSENT for square in pawn_names(state)])
    stocks = ",".join(map(str, stock_sizes(state)))
    walls = ",".join(wall_names(state)) or ABSENT
    return f"{NUMBERED_MODES[state.mode].name} {pawns} {stocks} {walls} {state.turn}"


def pawn_names(state: State) -> tuple[str | None, ...]:
    mode = NUMBERED_MODES[state.mode]
    names = move_names(mode.name)
    return tuple([names[pawn(state, seat)] or None for seat in range(mode.seats)])


def stock_sizes(state: State) -> tuple[int, ...]:
    return tuple([stock(state, seat) for seat in range(NUMBERED_MODES[state.mode].seats)])


def wall_names(state: State) -> tuple[str, ...]:
    names = move_names(NUMBERED_MODES[state.mode].name)
    walls = []
    for kind, slots in ((HORIZONTAL, state.horizontal), (VERTICAL, state.vertical)):
        while slots:
            walls.append(names[kind + lowest(slots)])
            slots = without_lowest(slots)
    return tuple(sorted(walls))


def _pack(per_seat: list[int]) -> int:
    return int.from_bytes(bytes(per_seat), "little")


def _one_per_seat(mode: Mode, field: str, what: str) -> list[str]:
    items = field.split(",")
    if len(items) != mode.seats:
        raise InvalidPosition(f"A {mode.name} position has {mode.seats} {what}, not {len(items)}.")
    return items


def _read_number(text: str, what: str, most: int) -> int:
    if not _NUMBER.fullmatch(text) or int(text) > most:
        raise InvalidPosition(f"{what} is a number from 0 to {most}, not {abridged(text)}.")
    return int(text)


def _read_pawns(mode: Mode, names: list[str]) -> list[int]:
    codes = move_codes(mode.name)
    for name in names:
        if name == ABSENT:
            continue
        if codes.get(name, PASS) >= HORIZONTAL:
            raise InvalidPosition(f"{abridged(name)} is not a square of the {mode.name} board.")
        if names.count(name) > 1:
            raise InvalidPosition(f"Two pawns stand on {name}.")
    if sum(name in goal for name, goal in zip(names, mode.goals, strict=True)) > 1:
        raise InvalidPosition("Two pawns stand on their goals, but the first ends the game.")
    return [codes.get(name, OUT) for name in names]


def _wall_code(mode: Mode, text: str) -> int:
    try:
        name = normal_form(text)
    except MalformedMove:
        name = ""
    if not is_wall(name):
        raise InvalidPosition(f"{abridged(text)} is not a wall: write one as e4h or e4v.")
    if name not in move_codes(mode.name):
        raise InvalidPosition(f"The wall {name} is off the board.")
    return move_codes(mode.name)[name]


def _read_walls(mode: Mode, field: str) -> tuple[int, int]:
    """The horizontal and the vertical walls."""
    codes, walls = move_codes(mode.name), {HORIZONTAL: 0, VERTICAL: 0}
    for text in field.split(",") if field != ABSENT else ():
        code = codes.get(text, PASS)
        if not HORIZONTAL <= code < PASS:
            code = _wall_code(mode, text)
        kind, slot = code & ~SQUARE_MASK, only(code & SQUARE_MASK)
        if walls[kind] & slot:
            raise InvalidPosition(f"The wall {text} is listed twice: the two would overlap.")
        walls[kind] |= slot
    horizontal, vertical = walls.values()
    for kind, clashes, verb in (
        (HORIZONTAL, horizontal & horizontal << 1, "overlaps"),
        (VERTICAL, vertical & vertical << mode.width, "overlaps"),
        (VERTICAL, vertical & horizontal, "crosses"),
    ):
        if clashes:
            name = move_names(mode.name)[kind + lowest(clashes)]
            raise InvalidPosition(f"The wall {name} {verb} another.")
    return horizontal, vertical
