"""Pairing: read who is free, match them in a search process, and start all their games at once."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar
from zlib import crc32

from wallwise.db import Connection
from wallwise.features.calls import actions as calls
from wallwise.features.events import lifecycle, store
from wallwise.features.events.board import Board, look
from wallwise.features.events.event import LAPSE_MS, Entrant, Event
from wallwise.features.games import store as games_store
from wallwise.features.games.actions import start_position
from wallwise.features.rooms import seating
from wallwise.features.rooms import store as rooms_store
from wallwise.node.ids import new_id
from wallwise.node.node import Node
from wallwise.node.now import Now, wall_clock
from wallwise.node.search_queue import Asker
from wallwise.play import pairing
from wallwise.play.errors import Refusal
from wallwise.play.game import Game
from wallwise.play.saved_game import Occupant, SavedGame
from wallwise.play.seat import Seat
from wallwise.play.standings import Meeting, swiss
from wallwise.play.terms import IN_EVENT
from wallwise.words import tr

ATTEMPTS = 5
PATIENT_ATTEMPTS = 2
"""After these, whoever has joined during the pairing waits for the next round."""

T = TypeVar("T")
Pairs = Sequence[tuple[int, int | None]]


class Turnout(NamedTuple):
    board: Board
    free: frozenset[int]
    """The entrants who are neither paused nor in a live game."""


async def start_round(node: Node, code: str, after_round: int) -> None:
    """Of a Swiss. It does nothing if the round has been started meanwhile."""
    for attempt in range(ATTEMPTS):
        board, free = await node.read_slowly(turnout, code)
        if board.event.round != after_round:
            return
        _check_round_may_start(board, len(free))
        rounds = board.event.rounds or 0
        if after_round == 0:
            rounds = min(rounds, pairing.rounds_to_meet(len(free)))
        question = (board.standings, free, board.meetings, after_round + 1, rounds)
        pairs = await _apart(node, code, pairing.swiss_round, *question, crc32(code.encode()))
        patient = attempt < PATIENT_ATTEMPTS
        if await node.write(begin_round, code, after_round + 1, rounds, pairs, patient):
            return
    raise Refusal("busy", tr("Players keep coming and going. Try again in a moment."))


async def pair_arena(node: Node, code: str) -> None:
    board, free = await node.read_slowly(turnout, code)
    now, began = wall_clock(), board.event.started_at or 0
    waited = {one: now - max(board.entrants[one].free_at, began) for one in free}
    rested = {one: waited_ms for one, waited_ms in waited.items() if waited_ms >= 0}
    pairs: Pairs = []
    if len(rested) > 1:
        others = board.being_played or len(rested) < len(free)
        pairs = await _apart(
            node, code, pairing.arena_pairs, board.standings, rested, board.meetings, others
        )
    noted = {one.number for one in board.entrants.values() if one.in_other_game}
    playing = {number for one in board.current for number in one.meeting.entrants}
    elsewhere = {one.number for one in board.entrants.values() if one.active} - free - playing
    if pairs or elsewhere != noted:
        await node.write(begin_arena_games, code, len(board.meetings), pairs, elsewhere)


def turnout(connection: Connection, now: Now, code: str) -> Turnout:
    board = look(connection, now, code)
    return Turnout(board, _free(connection, board.entrants.values()))


def begin_round(
    connection: Connection,
    now: Now,
    code: str,
    number: int,
    rounds: int,
    pairs: Pairs,
    patient: bool = True,
) -> bool:
    """False if the pairs no longer fit who is there."""
    event = lifecycle.find_unfinished(connection, now, code)
    if event.round >= number:
        return True
    entrants = store.entrants_of(connection, code)
    free, paired = _free(connection, entrants), {one for pair in pairs for one in pair if one}
    if not paired <= free or (patient and paired != free):
        return False
    _note_elsewhere(
        connection, code, entrants, {one.number for one in entrants if one.active} - free
    )
    event = store.change(
        connection,
        code,
        state="running",
        round=number,
        rounds=rounds,
        started_at=event.started_at or now.ms,
        ends_at=now.ms + LAPSE_MS,
        next_round_at=None,
    )
    _begin_games(connection, now, event, entrants, pairs)
    return True


def begin_arena_games(
    connection: Connection,
    now: Now,
    code: str,
    games_before: int,
    pairs: Pairs,
    elsewhere: set[int],
) -> None:
    event = lifecycle.find(connection, now, code)
    paired_meanwhile = store.count_pairings(connection, code) != games_before  # by another node
    if paired_meanwhile or now.ms >= (event.ends_at or 0):
        return
    entrants = store.entrants_of(connection, code)
    _note_elsewhere(connection, code, entrants, elsewhere)
    free = _free(connection, entrants)
    if still_free := [pair for pair in pairs if set(pair) <= free]:
        _begin_games(connection, now, event, entrants, still_free)
    store.change(connection, code)


def load_pairing() -> None:
    pairing.swiss_round(swiss(range(1, 5), []), range(1, 5), [], 1, 1, 0)


async def _apart(node: Node, code: str, job: Callable[..., T], *arguments: object) -> T:
    async with node.searches.turn(Asker(store.topic(code)), "quick") as process:
        return await process.run(partial(job, *arguments))


def _check_round_may_start(board: Board, free: int) -> None:
    if board.event.over:
        raise Refusal("event_over", lifecycle.IS_OVER)
    if board.being_played:
        raise Refusal("not_finished", tr("This round's games are still being played."))
    if free < 2:
        raise lifecycle.too_few_players()


def _free(connection: Connection, entrants: Iterable[Entrant]) -> frozenset[int]:
    active = {one.player_id: one.number for one in entrants if one.active and one.player_id}
    seated = games_store.in_live_seats(connection, active)
    return frozenset(number for player_id, number in active.items() if player_id not in seated)


def _note_elsewhere(
    connection: Connection, code: str, entrants: Sequence[Entrant], elsewhere: set[int]
) -> None:
    noted = {one.number for one in entrants if one.in_other_game}
    store.update_entrants(connection, code, noted - elsewhere, in_other_game=False)
    store.update_entrants(connection, code, elsewhere - noted, in_other_game=True)


def _begin_games(
    connection: Connection, now: Now, event: Event, entrants: Sequence[Entrant], pairs: Pairs
) -> None:
    """With a few statements for all of them, since every move on the site waits meanwhile."""
    occupants = {one.number: Occupant(one.player_id, alias=one.name) for one in entrants}
    clock = Seat.with_clock((event.move_seconds or 0) * 1000, event.bank_seconds)
    game = Game.begin(start_position(event.mode or "", None), [clock] * 2, now.ms).awaiting_board()
    blank = SavedGame("", 1, IN_EVENT, now.ms, event.bank_seconds, None, game, (), event=event.code)
    games: list[SavedGame] = []
    pairings: list[tuple[str | None, Meeting]] = []
    for first, second in pairs:
        meeting = Meeting(event.round, first, second, finished=second is None)
        if second is not None:
            games.append(
                blank._replace(id=new_id(), occupants=(occupants[first], occupants[second]))
            )
        pairings.append((None if second is None else games[-1].id, meeting))
    boards = {one: games_store.topic(saved.id) for saved in games for one in saved.player_ids}
    waiting = {
        one.player_id for room in rooms_store.waiting_ranked(connection) for one in room.members
    }
    for player_id in waiting & boards.keys():
        seating.leave_ranked_rooms(connection, player_id)
    games_store.add(connection, *games)
    store.add_pairings(connection, event.code, pairings)
    calls.call_all(connection, now, "round", boards)
