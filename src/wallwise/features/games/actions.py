"""Starting and playing games: load, hand the event to `Game.after`, save."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from wallwise.db import Connection
from wallwise.db.errors import Conflict
from wallwise.db.locks import narrow
from wallwise.db.notices import notify
from wallwise.features.calls.actions import refresh_inboxes
from wallwise.features.games import calling, fair_play, skills, store
from wallwise.features.players import actions as accounts
from wallwise.features.players import store as players_store
from wallwise.node.heartbeat import DeadlineUncertain, all_up_until
from wallwise.node.ids import new_id
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.events import Event, Moved, Outage, Resigned, TookBack, Waited
from wallwise.play.game import Game
from wallwise.play.player import Player
from wallwise.play.saved_game import Occupant, SavedGame
from wallwise.play.seat import Seat
from wallwise.play.terms import AGAINST_AI, ON_ONE_DEVICE, Terms
from wallwise.walls import Position
from wallwise.words import tr


def start_position(mode: str, stock: int | None, first: int = 0) -> Position:
    try:
        return Position.start(mode, stock, first)
    except ValueError as error:
        raise Refusal("invalid", str(error)) from error


@narrow
def start_local(
    connection: Connection, now: Now, player_id: str, start: Position, ai_skill: int | None
) -> SavedGame:
    """A game against the AI or, without a skill, among people on one device."""
    accounts.check_not_banned(accounts.find(connection, now, player_id))
    if ai_skill:
        fair_play.check_start(connection, now, player_id, start)
    person = Occupant(player_id)
    others = Occupant(ai_skill=ai_skill) if ai_skill else person
    if ai_skill:
        person = person._replace(unaided=skills.is_fair_start(start))
    occupants = [person] + [others] * (start.mode.seats - 1)
    game = Game.begin(start, [Seat()] * len(occupants), now.ms)
    return begin(connection, now, AGAINST_AI if ai_skill else ON_ONE_DEVICE, game, occupants)


def begin(
    connection: Connection,
    now: Now,
    terms: Terms,
    game: Game,
    occupants: Sequence[Occupant],
    bank_seconds: int | None = None,
) -> SavedGame:
    saved = SavedGame(new_id(), 1, terms, now.ms, bank_seconds, None, game, tuple(occupants))
    store.add(connection, saved)
    refresh_inboxes(connection, saved.player_ids)
    if saved.days:
        calling.call_mover(connection, now, saved)
    return find(connection, now, saved.id)


def find(connection: Connection, _now: Now, game_id: str) -> SavedGame:
    saved = store.load(connection, game_id)
    if saved is None:
        raise Refusal("not_found", tr("There is no such game."))
    return saved


def live_games(connection: Connection, _now: Now, player_id: str) -> list[SavedGame]:
    return store.load_many(connection, store.in_play(connection, player_id))


def live_seat_games(connection: Connection, player_id: str) -> list[str]:
    """Newest first. Only a bot has more than one."""
    in_play = store.in_play(connection, player_id).items()
    return [game_id for game_id, terms in in_play if terms.takes_live_seat]


def count_by_the_day(connection: Connection, player_id: str) -> int:
    return sum(terms.pace == "days" for terms in store.in_play(connection, player_id).values())


def local_games(connection: Connection, player_id: str) -> list[Terms]:
    return [terms for terms in store.in_play(connection, player_id).values() if not terms.online]


def move(
    connection: Connection, now: Now, game_id: str, player_id: str | None, ply: int, text: str
) -> SavedGame:
    return _move(connection, now, find(connection, now, game_id), player_id, ply, text)


def move_as_seen(
    connection: Connection, now: Now, seen: SavedGame, player_id: str | None, ply: int, text: str
) -> SavedGame:
    """Spares the read for a socket that holds the stored version. The save checks that it does."""
    with suppress(Conflict, Refusal):
        if (saved := _move(connection, now, seen, player_id, ply, text)) is not seen:
            return saved
    return move(connection, now, seen.id, player_id, ply, text)


def _move(
    connection: Connection, now: Now, saved: SavedGame, player_id: str | None, ply: int, text: str
) -> SavedGame:
    seat = own_seat(saved, player_id)
    if saved.terms.one_device and ply < saved.game.record.ply:
        seat = saved.game.record.rewound(ply).position.turn  # a repeat, by an earlier seat
    return advance(connection, now, saved, Moved(seat, ply, text))


@narrow
def undo(connection: Connection, now: Now, game_id: str, player_id: str, ply: int) -> SavedGame:
    saved = find(connection, now, game_id)
    own_seat(saved, player_id)
    if not saved.terms.help_allowed:
        raise Refusal("no_undo", tr("Moves cannot be taken back in an online game."))
    undone = advance(connection, now, saved, TookBack(frozenset(saved.seats_of(player_id)), ply))
    if undone is not saved:
        skills.note_help(connection, now, saved)
    return find(connection, now, game_id)


@narrow
def resign(connection: Connection, now: Now, game_id: str, player_id: str) -> SavedGame:
    saved = find(connection, now, game_id)
    return advance(connection, now, saved, Resigned(own_seat(saved, player_id)))


def walk_out(connection: Connection, now: Now, player: Player) -> None:
    for game_id, terms in store.in_play(connection, player.id).items():
        if terms.online:
            resign(connection, now, game_id, player.id)


async def fire_deadlines(node: Node) -> None:
    if node.stopping:  # the outage has begun, however long the last requests take
        return
    due = await node.read(past_deadline)
    await asyncio.gather(*(node.write(fire_deadline, game_id) for game_id in due))


def past_deadline(connection: Connection, now: Now) -> list[str]:
    return store.past_deadline(connection, until=all_up_until(connection, now))


@narrow
def fire_deadline(connection: Connection, now: Now, game_id: str) -> None:
    then = now._replace(ms=all_up_until(connection, now))
    advance(connection, then, find(connection, now, game_id), Waited())


def lock_players(connection: Connection, saved: SavedGame) -> dict[int, Player]:
    """By seat, without the AI and those who were deleted."""
    ids = [occupant.player_id for occupant in saved.occupants]
    locked = players_store.lock(connection, filter(None, ids))
    return {seat: locked[player_id] for seat, player_id in enumerate(ids) if player_id in locked}


def own_seat(saved: SavedGame, player_id: str | None) -> int:
    seat = saved.seat_of(player_id)
    if seat is None:
        raise Refusal("not_your_seat", tr("You have no seat in this game."))
    return seat


def advance(connection: Connection, now: Now, saved: SavedGame, event: Event) -> SavedGame:
    """Every change to a game passes through here."""
    before = saved.game
    if not isinstance(event, Outage):
        _check_deadline_is_certain(connection, now, before)
    after = before.after(event, now.ms)
    if after == before:
        return saved
    saved = saved._replace(game=after)
    if isinstance(event, Moved) and (mover := saved.occupants[event.seat].player_id):
        fair_play.check_ai_may_answer(connection, mover, saved)
    saved = store.save(connection, saved)
    for seat in range(len(after.seats)):
        if after.playing(seat) != before.playing(seat):
            left_at = None if after.playing(seat) else after.changed_at
            store.update_seat(connection, saved.id, seat, left_at=left_at)
            refresh_inboxes(connection, filter(None, [saved.occupants[seat].player_id]))
    if saved.terms.pace == "days" and after.record.move_count > before.record.move_count:
        for feature in now.features:
            feature.on_move_by_the_day(connection, now, saved, before.turn)
    if after.over:
        calling.after_end(connection, now, saved)
        for feature in now.features:
            feature.on_game_end(connection, now, saved)
        saved = find(connection, now, saved.id)
    notify(connection, store.topic(saved.id), saved)
    return saved


def save_and_tell(connection: Connection, changed: SavedGame) -> SavedGame:
    saved = store.save(connection, changed)
    notify(connection, store.topic(saved.id), saved)
    return saved


def _check_deadline_is_certain(connection: Connection, now: Now, game: Game) -> None:
    deadline = game.deadline
    if deadline is not None and deadline <= now.ms and deadline > all_up_until(connection, now):
        raise DeadlineUncertain
