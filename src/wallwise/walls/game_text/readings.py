"""Who moves first, and how walls are named: choosing a reading, and finding the others."""

from collections.abc import Iterator
from contextlib import suppress
from reprlib import repr as abridged
from typing import NamedTuple, get_args

from wallwise.walls.game_text.replay import Refused, Replay
from wallwise.walls.game_text.sheet import InvalidGame, Sheet, WallNames, Word
from wallwise.walls.game_text.words import is_entry
from wallwise.walls.notation import is_wall, normal_form, seat_going_out
from wallwise.walls.position import Position
from wallwise.walls.record import Record
from wallwise.words import joined, tr

WALL_NAMES: tuple[WallNames, ...] = get_args(WallNames)


class Options(NamedTuple):
    first: int | None
    walls: WallNames


class Reading(NamedTuple):
    record: Record
    title: str
    notes: list[str]
    """What was assumed and what was left out, in sentences."""
    others: list[Options]
    """Each choice that would make another legal game of the text."""


def reading_of(sheet: Sheet, asked: Options) -> Reading:
    if asked.walls not in WALL_NAMES:
        raise InvalidGame(tr("walls is lower or upper, not {text}.", text=abridged(asked.walls)))
    if asked.first is not None and asked.first not in range(sheet.mode.seats):
        last = sheet.mode.seats - 1
        message = tr(
            "first is a seat from 0 to {last}, not {text}.", last=last, text=abridged(asked.first)
        )
        raise InvalidGame(message)
    used = Options(
        None if sheet.start else asked.first, "lower" if sheet.has_header else asked.walls
    )
    try:
        replay = _replayed(sheet, used)
    except Refused as refusal:
        raise InvalidGame(joined(" ", [str(refusal), *_advice(sheet, used, refusal)])) from refusal
    record = replay.record
    others = [options for options, other in _alternatives(sheet, used) if other != record]
    if used.first is None and sheet.start is None and not _has_pawn_move(record):
        seats = [seat for seat in range(sheet.mode.seats) if seat != record.start.turn]
        others += [
            Options(seat, used.walls) for seat in seats if _is_legal(sheet, seat, used.walls)
        ]
    notes = [*_assumptions(sheet, asked, record), *sheet.notes, *replay.notes]
    return Reading(record, sheet.title, notes, others)


def _replayed(sheet: Sheet, options: Options) -> Replay:
    """If nothing says who begins, it is the seat for which the first pawn move is legal."""
    if sheet.start:
        return Replay(sheet.words, sheet.start, options.walls)
    refusals = []
    for seat in range(sheet.mode.seats) if options.first is None else [options.first]:
        try:
            return Replay(sheet.words, Position.start(sheet.mode, first=seat), options.walls)
        except Refused as refusal:
            refusals.append(refusal)
            if _has_pawn_move(refusal.record):
                break
    raise max(refusals, key=lambda refusal: refusal.record.ply)


def _is_legal(sheet: Sheet, first: int, walls: WallNames) -> bool:
    with suppress(Refused):
        return bool(_replayed(sheet, Options(first, walls)))
    return False


def _alternatives(sheet: Sheet, used: Options) -> Iterator[tuple[Options, Record]]:
    """The legal readings that differ in the walls' names, or in a first seat that was asked for."""
    seats = [None] if used.first is None else range(sheet.mode.seats)
    for walls in [used.walls] if sheet.has_header else WALL_NAMES:
        for options in (Options(seat, walls) for seat in seats):
            with suppress(Refused):
                if options != used:
                    yield options, _replayed(sheet, options).record


def _assumptions(sheet: Sheet, asked: Options, record: Record) -> Iterator[str]:
    start = record.start
    if sheet.start is None:
        yield tr("The pawn on {square} moves first.", square=start.pawns[start.turn])
    elif asked.first not in (None, start.turn):
        yield tr("The text itself says who moves first, so that choice is not used.")
    if sheet.has_header and asked.walls != "lower":
        yield tr("The text is in this site's format, which names walls by their lower-left square.")
    elif not sheet.has_header and any(map(_is_open_to_naming, sheet.words)):
        yield {
            "lower": tr("Walls are named by their lower-left square."),
            "upper": tr("Walls are named by their upper-left square."),
        }[asked.walls]


def _advice(sheet: Sheet, used: Options, refusal: Refused) -> Iterator[str]:
    word, record = refusal.word, refusal.record
    legal = [options for options, _ in _alternatives(sheet, used)]
    if legal:
        first, walls = min(legal, key=lambda options: options.walls != used.walls)
        if first is not None and first != used.first:
            square = sheet.mode.starts[first]
            yield tr("It would be legal if the pawn on {square} moved first.", square=square)
        if walls != used.walls:
            yield {
                "lower": tr("It would be legal with walls named by their lower-left square."),
                "upper": tr("It would be legal with walls named by their upper-left square."),
            }[walls]
    elif _may_be_title(word.line, sheet.words):
        yield tr("If that line is a title, begin it with #.")
    elif sheet.start is None and record.ply < sheet.mode.seats and is_entry(word.text):
        yield tr(
            "Moves alone are read as a duel."
            " For another game, write race, four or a start position above them."
        )


def _may_be_title(line: int, words: list[Word]) -> bool:
    """Whether it is the first of several lines of entries, and holds more than moves."""
    entries = [word.text for word in words if word.line == line and word.kind == "entry"]
    is_first = words[0].line == line < words[-1].line
    return is_first and not (entries and all(map(is_entry, entries)))


def _has_pawn_move(record: Record) -> bool:
    return any(entry[-1].isdigit() and seat_going_out(entry) is None for entry in record.entries)


def _is_open_to_naming(word: Word) -> bool:
    is_move = word.kind == "entry" and is_entry(word.text) and seat_going_out(word.text) is None
    return is_move and word.walls is None and is_wall(normal_form(word.text))
