"""When a room's game starts: a live one once everyone is there, one by the day once it is full."""

import secrets

from wallwise.db import Connection
from wallwise.features.games.actions import find, start_local, start_position
from wallwise.features.rooms import seating, store
from wallwise.features.rooms.room import Room
from wallwise.node.now import Now
from wallwise.play.saved_game import Occupant, SavedGame
from wallwise.play.seat import DAY_MS
from wallwise.play.terms import BY_THE_DAY, FRIENDLY, RANKED
from wallwise.walls import Position

HERE_AFTER_REQUEST_MS = 30_000
HERE_AFTER_PONG_MS = 4_000
"""A socket can die without closing, so it has to have answered just now for a game to start."""


def check_in(connection: Connection, now: Now, room: Room, player_id: str) -> Room:
    """A sign of life from someone in a room. The game starts if it was the last one missing."""
    member = room.member(player_id)
    if not (member and room.waiting):
        return room
    lasts = HERE_AFTER_PONG_MS if member.connected else HERE_AFTER_REQUEST_MS
    marked = member._replace(here_until=now.ms + lasts)
    store.mark_here(connection, room.code, player_id, marked.here_until)
    room = room._replace(members=tuple(marked if one is member else one for one in room.members))
    if room.days:
        return _start(connection, now, room) if room.full else room
    partners = [] if room.full else _partners(connection, now, room)
    if (room.full or partners) and _everyone_is_there(connection, now, room):
        return _start(connection, now, room, *partners)
    return room


def _everyone_is_there(connection: Connection, now: Now, room: Room) -> bool:
    return all(
        member.here_until > now.ms and seating.free_to_play(connection, member.player_id)
        for member in room.members
    )


def _partners(connection: Connection, now: Now, room: Room) -> list[Room]:
    """Other public rooms whose people fill this one exactly. Apart, all might wait for ever."""
    if not (room.public and _listening(room)):
        return []
    alike = store.alike_and_listening(connection, room, now.ms)
    partners, free = [], room.size - len(room.members)
    for other in sorted(alike, key=lambda other: -len(other.members)):
        if len(other.members) <= free and _everyone_is_there(connection, now, other):
            partners.append(other)
            free -= len(other.members)
    return [] if free else partners


def _listening(room: Room) -> bool:
    """Only a socket hears of a game that starts while its room still has a free seat."""
    return all(member.connected for member in room.members)


def _start(connection: Connection, now: Now, room: Room, *partners: Room) -> Room:
    """Everyone stays in the room that they sat down in, and each room leads to the one game."""
    together = (room, *partners)
    for one in together:  # or starting the game would take its players out of them
        store.stop_waiting(connection, one.code)
    people = [member.player_id for one in together for member in one.members]
    saved = _begin(connection, now, room, people)
    for one in together:
        seating.close(connection, one, game_id=saved.id)
    if saved.days:
        store.update(connection, room.code, forget_at=None)
    return room._replace(waiting=False, game_id=saved.id)


def _begin(connection: Connection, now: Now, room: Room, people: list[str]) -> SavedGame:
    if room.start is None:
        start = start_position(room.mode, room.stock, _first_mover(connection, now, room))
    else:
        start = Position.parse(room.start)
        if room.follows:  # the sides of a given position differ, so each keeps theirs
            last = find(connection, now, room.follows)
            people = sorted(people, key=last.seats_of)
    if len(people) == 1:
        return start_local(connection, now, people[0], start, room.ai_skill)
    occupants = [Occupant(player_id) for player_id in people]
    occupants += [Occupant(ai_skill=room.ai_skill)] * (room.size - len(occupants))
    if room.days:
        move_ms = room.days * DAY_MS
        return seating.begin_online(connection, now, BY_THE_DAY, start, None, occupants, move_ms)
    terms = RANKED if room.public else FRIENDLY
    return seating.begin_online(connection, now, terms, start, room.bank_seconds, occupants)


def _first_mover(connection: Connection, now: Now, room: Room) -> int:
    if room.follows is None:
        return secrets.randbelow(room.size)
    last = find(connection, now, room.follows)
    return int(last.seat_of(room.host_id) == last.game.record.start.turn)
