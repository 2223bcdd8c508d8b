"""The commands of the Quoridor Text Protocol, one a line: `playmove black e8`."""

import re
from reprlib import repr as abridged

from wallwise.walls.errors import InvalidPosition
from wallwise.walls.game_text.sheet import InvalidGame, Sheet, Word, one_line
from wallwise.walls.position import Position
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
    sheet = Sheet(notes=[tr("The text is read as QTP: white starts on e1, and black on e9.")])
    start = Position.start(sheet.mode)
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
                case ["clear_board"] | ["boardsize", "9"]:
                    pass
                case ["boardsize", size]:
                    message = tr("The board's size must be 9, not {text}.", text=abridged(size))
                    raise InvalidGame(message)
                case ["walls", stock]:
                    start = Position.parse(f"duel e1,e9 {stock},{stock} - 0")
                case command:
                    sheet.words.append(_move(command, number))
        except (InvalidGame, InvalidPosition) as error:
            raise InvalidGame(tr("Line {line}: {cause}", line=number, cause=str(error))) from error
    sheet.start = Position.parse(f"{str(start)[:-1]}{sheet.words[0].seat}")
    if any(word.walls for word in sheet.words):
        note = tr("A wall with a direction after it is named by its upper-left square.")
        sheet.notes.append(note)
    return sheet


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
