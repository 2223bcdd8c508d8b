"""Rooms: opening, joining and leaving them, and starting the game when everyone is there."""

import re
import secrets
import unicodedata

from wallwise.db import Connection
from wallwise.features.games.actions import start_local, start_position
from wallwise.features.rooms import seating, store
from wallwise.features.rooms.store import Room
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.play.saved_game import Occupant
from wallwise.play.terms import FIXED_BANK_SECONDS, FRIENDLY, RANKED
from wallwise.words import tr

CODE_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 6
QUICK_PLAY_BANK_SECONDS = 300
HERE_AFTER_REQUEST_MS = 30_000
HERE_AFTER_PONG_MS = 4_000
"""A socket can die without closing, so it has to have answered just now for a game to start."""
FRIEND_ROOM_MS = 24 * 3600 * 1000


def find(connection: Connection, _now: Now, typed: str) -> Room:
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_ALPHABET):
        raise Refusal(
            "not_found", tr("A room's code has 6 letters and digits, without I, O, 0 or 1.")
        )
    if room := store.load(connection, code):
        return room
    raise Refusal("not_found", tr("There is no room with the code {code}.", code=code))


def create(
    connection: Connection,
    now: Now,
    player: Player,
    mode: str,
    public: bool = False,
    bank_seconds: int | None = None,
    stock: int | None = None,
) -> Room:
    start = start_position(mode, stock)
    _check_may_sit(connection, now, player, public)
    bank_seconds = FIXED_BANK_SECONDS.get(start.mode.seats, bank_seconds)
    code = _unused_code(connection)
    room = Room(code, public, start.mode.name, start.stocks[0], bank_seconds, now.ms)
    store.add(connection, room)
    return _sit_down(connection, now, room, player)


def join(connection: Connection, now: Now, player: Player, code: str) -> Room:
    room = find(connection, now, code)
    if room.member(player.id):
        return check_in(connection, now, room.code, player.id)
    if room.full or room.game_id:
        raise Refusal("room_full", tr("That room is full."))
    if not room.waiting:
        raise Refusal("room_closed", tr("That room has closed."))
    _check_may_sit(connection, now, player, room.public)
    return _sit_down(connection, now, room, player)


def quick_play(connection: Connection, now: Now, player: Player, mode: str) -> Room:
    mode = start_position(mode, None).mode.name
    _check_may_sit(connection, now, player, public=True)
    sweep(connection, now)
    candidates = [room for room in store.waiting_in_public(connection) if room.mode == mode]
    # A room with someone missing comes last. They keep their place, but may never be back.
    candidates.sort(key=lambda room: not all(one.there(now.ms) for one in room.members))
    own = [room for room in candidates if room.member(player.id)]
    for room in own or [room for room in candidates if not room.full]:
        return join(connection, now, player, room.code)
    return create(connection, now, player, mode, True, QUICK_PLAY_BANK_SECONDS)


def leave(connection: Connection, now: Now, player_id: str, code: str) -> Room:
    room = find(connection, now, code)
    if room.waiting and room.member(player_id):
        seating.give_up_place(connection, room, player_id)
    return find(connection, now, code)


def fill_with_ai(connection: Connection, now: Now, player_id: str, code: str, level: int) -> Room:
    room = find(connection, now, code)
    if room.public or not room.members or room.members[0].player_id != player_id:
        raise Refusal("not_host", tr("Only the host of a friend room can seat the AI."))
    if room.waiting:
        seating.check_free_to_play(connection, now, player_id)
        store.update(connection, room.code, ai_level=level)
    return check_in(connection, now, room.code, player_id)


def check_in(connection: Connection, now: Now, code: str, player_id: str) -> Room:
    """A sign of life from someone in a room. The game starts if it was the last one missing."""
    room = find(connection, now, code)
    member = room.member(player_id)
    if not (member and room.waiting):
        return room
    lasts = HERE_AFTER_PONG_MS if member.connected else HERE_AFTER_REQUEST_MS
    marked = member._replace(here_until=now.ms + lasts)
    store.mark_here(connection, room.code, player_id, marked.here_until)
    room = room._replace(members=tuple(marked if one is member else one for one in room.members))
    partners = [] if room.full else _partners(connection, now, room)
    if (room.full or partners) and _everyone_is_there(connection, now, room):
        return _start(connection, now, room, *partners)
    return room


async def sweep_if_needed(node: Node) -> None:
    if await node.read(needs_sweeping):
        await node.write(sweep)


def needs_sweeping(connection: Connection, now: Now) -> bool:
    return bool(
        store.gone_from_public_rooms(connection, now.ms - HERE_AFTER_REQUEST_MS)
        or store.friend_rooms_older_than(connection, now.ms - FRIEND_ROOM_MS)
    )


def sweep(connection: Connection, now: Now) -> None:
    """People who have gone lose their place in public rooms, and friend rooms close after a day."""
    for code, player_id in store.gone_from_public_rooms(connection, now.ms - HERE_AFTER_REQUEST_MS):
        leave(connection, now, player_id, code)
    for code in store.friend_rooms_older_than(connection, now.ms - FRIEND_ROOM_MS):
        store.stop_waiting(connection, code)


def _check_may_sit(connection: Connection, now: Now, player: Player, public: bool) -> None:
    if public and player.bot:
        raise Refusal("bots_not_ranked", tr("Bots play in friend rooms only."))
    seating.check_free_to_play(connection, now, player.id)


def _sit_down(connection: Connection, now: Now, room: Room, player: Player) -> Room:
    if room.public:
        seating.leave_public_rooms(connection, player.id)
    store.add_member(connection, room, player.id, now.ms)
    return check_in(connection, now, room.code, player.id)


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
    for one in together:
        store.stop_waiting(connection, one.code)
    occupants = [Occupant(member.player_id) for one in together for member in one.members]
    occupants += [Occupant(ai_level=room.ai_level)] * (room.size - len(occupants))
    start = start_position(room.mode, room.stock, first=secrets.randbelow(room.size))
    if len(room.members) == 1 and not partners:
        saved = start_local(connection, now, room.members[0].player_id, start, room.ai_level)
    else:
        terms = RANKED if room.public else FRIENDLY
        saved = seating.begin_online(connection, now, terms, start, room.bank_seconds, occupants)
    for one in together:
        store.update(connection, one.code, game_id=saved.id)
    return room._replace(waiting=False, game_id=saved.id)


def _unused_code(connection: Connection) -> str:
    code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
    return _unused_code(connection) if store.load(connection, code) else code
