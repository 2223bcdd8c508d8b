"""The commands of the Quoridor Text Protocol, one a line: `playmove black e8`."""

import re
from reprlib import repr as abridged

from wallwise.walls.errors import InvalidPosition
from wallwise.walls.game_text.sheet import InvalidGame, Sheet, Word, one_line
from wallwise.walls.modes import SIDES, Mode
from wallwise.walls.position import Position
from wallwise.walls.position_text import find_mode
from wallwise.words import tr

SEATS = {"white": 0, "w": 0, "black": 1, "b": 1}
DIRECTIONS = {"horizontal": "h", "h": "h", "vertical": "v", "v": "v"}
USAGE = {
    "playmove": "playmove black e8",
    "playwall": "playwall white d3 horizontal",
    "boardsize": "boardsize 9",
    "walls": "walls 10",
    "clear_board": "clear_board",
}

_GAPS = re.compile(r"[\s,;|\"'`\u200b]+")
_SQUARE = re.compile(r"[a-z][0-9]{1,2}")
_WALL = re.compile(r"[a-z][0-9]{1,2}[hv]|[hv][a-z][0-9]{1,2}")


def is_spoken_in(lines: list[str]) -> bool:
    return any(_command(line)[:1] in (["playmove"], ["playwall"]) for line in lines)


def sheet_of(lines: list[str]) -> Sheet:
    sheet = Sheet()
    stock: str | None = None
    for number, line in enumerate(lines, start=1):
        try:
            match _command(line):
                case [] if not sheet.words:
                    sheet.title = sheet.title or one_line(line.partition("#")[2])
                case []:
                    pass
                case ["boardsize" | "walls" | "clear_board" as name, *_] if sheet.words:
                    message = tr(
                        "{command} would begin another game. Give one at a time.", command=name
                    )
                    raise InvalidGame(message)
                case ["clear_board"]:
                    pass
                case ["boardsize", size]:
                    sheet.mode = _board(size)
                    _start(sheet.mode, stock)
                case ["walls", stock]:
                    _start(sheet.mode, stock)
                case command:
                    sheet.words.append(_move(command, number))
        except (InvalidGame, InvalidPosition) as error:
            raise InvalidGame(tr("Line {line}: {cause}", line=number, cause=str(error))) from error
    sheet.start = _start(sheet.mode, stock, sheet.words[0].seat or 0)
    white, black = sheet.mode.starts
    note = tr(
        "The text is read as QTP: white starts on {white}, and black on {black}.",
        white=white,
        black=black,
    )
    sheet.notes.append(note)
    if any(word.walls for word in sheet.words):
        note = tr("A wall with a direction after it is named by its upper-left square.")
        sheet.notes.append(note)
    return sheet


def _board(size: str) -> Mode:
    """Only an odd size has a middle file, on which every program starts its pawns."""
    if size not in (str(side) for side in SIDES if side % 2):
        message = tr(
            "The board's size must be odd, from {least} to {most}, not {text}.",
            least=SIDES[0],
            most=SIDES[-1],
            text=abridged(size),
        )
        raise InvalidGame(message)
    return find_mode(f"duel-{size}x{size}")


def _start(mode: Mode, stock: str | None, first: int = 0) -> Position:
    stock = stock or str(mode.stocks[0])
    return Position.parse(f"{mode.name} {','.join(mode.starts)} {stock},{stock} - {first}")


def _command(line: str) -> list[str]:
    """Its words, without the id that may stand first. The answer `=` has none."""
    words = _GAPS.sub(" ", line.partition("#")[0]).lower().split()
    return words[1:] if words and (words[0].isdecimal() or words == ["="]) else words


def _move(command: list[str], line: int) -> Word:
    match command:
        case ["playmove", colour, square] if colour in SEATS and _SQUARE.fullmatch(square):
            return Word("entry", square, line, seat=SEATS[colour])
        case ["playwall", colour, wall] if colour in SEATS and _WALL.fullmatch(wall):
            return Word("entry", wall, line, seat=SEATS[colour])
        case ["playwall", colour, square, way] if colour in SEATS and way in DIRECTIONS:
            return Word("entry", square + DIRECTIONS[way], line, seat=SEATS[colour], walls="upper")
    if usage := USAGE.get(command[0]):
        message = tr(
            "{text} is not understood. Write it as in {example}.",
            text=repr(" ".join(command)[:60]),
            example=repr(usage),
        )
        raise InvalidGame(message)
    message = tr(
        "{text} is not a QTP command: use {commands}.",
        text=abridged(command[0]),
        commands=", ".join(USAGE),
    )
    raise InvalidGame(message)
