"""A review that explains, in the order that a page asks: a rough graph, the pieces, the whole."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Literal, NamedTuple

from wallwise.db import Connection
from wallwise.features.games.fair_play import check_fair
from wallwise.features.players.searches import quick_search
from wallwise.features.review.actions import PIECE_PLIES
from wallwise.features.review.shelves import Shelf
from wallwise.node import limits
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.walls import Position, Record
from wallwise.walls.explain import Explained, Look, Retry, explain, glance, judge_retry, look
from wallwise.walls.explain.looks import level
from wallwise.web.allowances import spend_for_address

Part = Literal["rough", "whole"] | int
"""A number is a piece's."""

MOST_GLANCES = 80
"""A longer game's rough graph skips plies, and so takes no longer."""
VERDICT = "verdict"


class Findings(NamedTuple):
    looks: Mapping[int, Look]
    """By ply."""
    explained: Explained | None = None


def pieces_of(record: Record) -> list[range]:
    plies = range(record.ply + 1)
    return [plies[first : first + PIECE_PLIES] for first in plies[::PIECE_PLIES]]


async def findings(node: Node, shelf: Shelf, viewer: str | None, part: Part) -> Findings:
    """Once the whole has been made, it is also the answer for the rough graph."""
    record, request = shelf.record, shelf.request
    spend_for_address(request, limits.SEARCHES_PER_ADDRESS)
    pieces = pieces_of(record)
    if isinstance(part, int):
        if not 0 <= part < len(pieces):
            raise Refusal("invalid", f"part: this game has pieces 0 to {len(pieces) - 1}.")
        pieces = [pieces[part]]
    await node.read(_check_plies, viewer, record, range(pieces[0].start, pieces[-1].stop))
    if part == "rough" and not await shelf.has(VERDICT):
        return Findings(await quick_search(request, glances, record))

    looks: dict[int, Look] = {}
    for plies in pieces:
        piece = await shelf.part(f"looks {plies.start}", list[Look], partial(_looks, record, plies))
        looks.update(zip(plies, piece, strict=True))
    explained = None
    if not isinstance(part, int):
        job = partial(explain, record, list(looks.values()))
        explained = await shelf.part(VERDICT, Explained, job)
    return await node.read_slowly(fair_part, viewer, record, Findings(looks, explained))


def retried(
    position: Position, move: str, better: str, played: str | None
) -> tuple[Retry, list[Position]]:
    """The verdict on another try, and the positions in which it names a move."""
    retry = judge_retry(position, move, better, played)
    line = retry.reason.line if retry.reason else ()
    return retry, list(_along(position.play(move), line))


def _check_plies(
    connection: Connection, now: Now, viewer: str | None, record: Record, plies: range
) -> None:
    check_fair(connection, now, viewer, record.positions()[plies.start : plies.stop])


def fair_part(
    connection: Connection, now: Now, viewer: str | None, record: Record, found: Findings
) -> Findings:
    """A line may run through a guarded game's position, though this game never got there."""
    positions = record.positions()
    marks = found.explained.marks if found.explained else ()
    told = {each for one in marks for each in _along(positions[one.ply], one.reason.line)}
    check_fair(connection, now, viewer, told.union(positions[ply] for ply in found.looks))
    lines = [(ply, each.line) for ply, one in found.looks.items() for each in one.lines]
    crossed = {each for ply, line in lines for each in _along(positions[ply], line)}
    try:
        check_fair(connection, now, viewer, crossed)
    except Refusal:  # on a busy site, that is too likely to refuse the whole review for it
        return found._replace(looks={ply: _cut_short(one) for ply, one in found.looks.items()})
    return found


def _along(position: Position, line: Sequence[str]) -> Iterator[Position]:
    """The positions in which a line's moves are played."""
    return accumulate(line[:-1], Position.play, initial=position)


def _cut_short(found: Look) -> Look:
    return replace(found, lines=tuple(replace(each, line=(each.move,)) for each in found.lines))


def _looks(record: Record, plies: range) -> list[Look]:
    positions = record.positions()
    return [_ending(record, ply) or look(positions[ply]) for ply in plies]


def glances(record: Record) -> dict[int, Look]:
    positions = record.positions()
    plies = [*range(0, record.ply, record.ply // MOST_GLANCES + 1), record.ply]
    return {ply: _ending(record, ply) or Look(glance(positions[ply]).chances) for ply in plies}


def _ending(record: Record, ply: int) -> Look | None:
    """A position does not know that its game has reached the move limit."""
    drawn = ply == record.ply and record.over and record.winner is None
    return level(record.position) if drawn else None
