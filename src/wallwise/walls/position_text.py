"""Position text: `four f3,-,f9,j6 7,5,6,7 c4v,e5h,g7h 2`, to a state and back."""

import re
from reprlib import repr as abridged

from wallwise.walls.errors import InvalidPosition, MalformedMove
from wallwise.walls.modes import MODES, SIDES, Mode, mode_named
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
from wallwise.walls.rules.board import MODE_NUMBERS, NUMBERED_MODES
from wallwise.walls.rules.state import OUT, State, Words, pawn, stock, to_state, to_words
from wallwise.words import tr

MAX_LENGTH = 2000
"""Several times the text of a board full of walls."""
ABSENT = "-"

_NUMBER = re.compile(r"[0-9]{1,3}")


def find_mode(name: str) -> Mode:
    if mode := mode_named(name.strip().lower()):
        return mode
    smallest, largest = (f"duel-{side}x{side}" for side in (SIDES[0], SIDES[-1]))
    message = tr(
        "{text} is not a mode: choose from {modes}, or a board from {smallest} to {largest}.",
        text=abridged(name),
        modes=", ".join(MODES),
        smallest=smallest,
        largest=largest,
    )
    raise InvalidPosition(message)


def read(text: str) -> Words:
    """The state that a text describes, if the rules allow it."""
    if len(text) > MAX_LENGTH:
        raise InvalidPosition(tr("A position is at most {most} characters long.", most=MAX_LENGTH))
    tidy = ",".join(map(str.strip, text.removeprefix("\ufeff").lower().split(",")))
    fields = tidy.split()
    if len(fields) != 5:
        message = tr(
            "A position has five fields (mode, pawns, stocks, walls, seat to move), not {given}.",
            given=len(fields),
        )
        raise InvalidPosition(message)
    mode = find_mode(fields[0])
    pawns = _read_pawns(mode, fields[1].split(","))
    stocks = _read_stocks(mode, fields[2].split(","))
    turn = _read_turn(mode, fields[4])
    if pawns[turn] == OUT:
        message = tr("Seat {seat} is out, so it cannot be the seat to move.", seat=turn)
        raise InvalidPosition(message)
    walls = _read_walls(mode, fields[3])
    words = to_words(State(MODE_NUMBERS[mode.name], turn, _pack(pawns), _pack(stocks), *walls))
    if stuck := calls.seats_shut_in(PASS, words):
        message = tr("Seat {seat} is shut in: it has no route to its goal.", seat=lowest(stuck))
        error = InvalidPosition(message)
        error.shut_in = lowest(stuck)
        raise error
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


def _read_stocks(mode: Mode, texts: list[str]) -> list[int]:
    if len(texts) != mode.seats:
        message = tr(
            "A {mode} position has {seats} stocks, not {given}.",
            mode=mode.name,
            seats=mode.seats,
            given=len(texts),
        )
        raise InvalidPosition(message)
    most = max(mode.stocks)
    for text in texts:
        if not _NUMBER.fullmatch(text) or int(text) > most:
            message = tr(
                "A stock is a number from 0 to {most}, not {text}.", most=most, text=abridged(text)
            )
            raise InvalidPosition(message)
    return list(map(int, texts))


def _read_turn(mode: Mode, text: str) -> int:
    if not _NUMBER.fullmatch(text) or int(text) >= mode.seats:
        message = tr(
            "The seat to move is a number from 0 to {most}, not {text}.",
            most=mode.seats - 1,
            text=abridged(text),
        )
        raise InvalidPosition(message)
    return int(text)


def _read_pawns(mode: Mode, names: list[str]) -> list[int]:
    if len(names) != mode.seats:
        message = tr(
            "A {mode} position has {seats} pawns, not {given}.",
            mode=mode.name,
            seats=mode.seats,
            given=len(names),
        )
        raise InvalidPosition(message)
    codes = move_codes(mode.name)
    for name in names:
        if name == ABSENT:
            continue
        if codes.get(name, PASS) >= HORIZONTAL:
            message = tr(
                "{text} is not a square of the {mode} board.", text=abridged(name), mode=mode.name
            )
            raise InvalidPosition(message)
        if names.count(name) > 1:
            raise InvalidPosition(tr("Two pawns stand on {square}.", square=name))
    if sum(name in goal for name, goal in zip(names, mode.goals, strict=True)) > 1:
        raise InvalidPosition(tr("Two pawns stand on their goals, but the first ends the game."))
    return [codes.get(name, OUT) for name in names]


def _wall_code(mode: Mode, text: str) -> int:
    try:
        name = normal_form(text)
    except MalformedMove:
        name = ""
    if not is_wall(name):
        message = tr("{text} is not a wall: write one as e4h or e4v.", text=abridged(text))
        raise InvalidPosition(message)
    if name not in move_codes(mode.name):
        raise InvalidPosition(tr("The wall {wall} is off the board.", wall=name))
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
            message = tr("The wall {wall} is listed twice: the two would overlap.", wall=text)
            raise InvalidPosition(message)
        walls[kind] |= slot
    horizontal, vertical = walls.values()
    for kind, overlaps in (
        (HORIZONTAL, horizontal & horizontal << 1),
        (VERTICAL, vertical & vertical << mode.width),
    ):
        if overlaps:
            name = move_names(mode.name)[kind + lowest(overlaps)]
            raise InvalidPosition(tr("The wall {wall} overlaps another.", wall=name))
    if crossings := vertical & horizontal:
        name = move_names(mode.name)[VERTICAL + lowest(crossings)]
        raise InvalidPosition(tr("The wall {wall} crosses another.", wall=name))
    return horizontal, vertical
