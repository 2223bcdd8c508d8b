"""Rooms: opening, joining and leaving them."""

from wallwise.db import Connection
from wallwise.db.locks import Lockable, lock, narrow
from wallwise.features.calls import actions as calls
from wallwise.features.games import actions as games
from wallwise.features.games import fair_play
from wallwise.features.games import store as games_store
from wallwise.features.games.actions import start_position
from wallwise.features.players import actions as accounts
from wallwise.features.rooms import seating, starting, store
from wallwise.features.rooms.codes import new_code, read_code
from wallwise.features.rooms.room import Room
from wallwise.features.rooms.starting import HERE_AFTER_REQUEST_MS
from wallwise.node.limits import GAMES_BY_THE_DAY_PER_PLAYER, OFFERS_PER_PLAYER
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.play.terms import FIXED_BANK_SECONDS
from wallwise.walls import MODES, Position
from wallwise.words import tr

QUICK_PLAY_BANK_SECONDS = 300


def find(connection: Connection, _now: Now, typed: str) -> Room:
    code = read_code(typed)
    if code is None:
        raise Refusal(
            "not_found", tr("A room's code has 6 letters and digits, without I, O, 0 or 1.")
        )
    if room := store.load(connection, code):
        return room
    raise Refusal("not_found", tr("There is no room with the code {code}.", code=code))


@narrow
def create(
    connection: Connection,
    now: Now,
    player: Player,
    mode: str,
    public: bool = False,
    bank_seconds: int | None = None,
    stock: int | None = None,
    days: int | None = None,
    start: Position | None = None,
) -> Room:
    room = planned(connection, now, mode, public, bank_seconds, stock, days, start)
    return open_room(connection, now, player, room)


def planned(
    connection: Connection,
    now: Now,
    mode: str,
    public: bool,
    bank_seconds: int | None,
    stock: int | None,
    days: int | None,
    given: Position | None,
) -> Room:
    """A room on these terms, which is not yet stored."""
    start = given or start_position(mode, stock)
    if public and (given or start.mode.name not in MODES):
        message = tr("Other boards and given positions are for friend rooms and challenges only.")
        raise Refusal("invalid", message)
    if days and start.mode.seats != 2:
        raise Refusal("invalid", tr("A game by the day has two seats."))
    if days and bank_seconds:
        raise Refusal("invalid", tr("A game by the day has no bank."))
    bank_seconds = FIXED_BANK_SECONDS.get(start.mode.seats, bank_seconds)
    code = _unused_code(connection)
    room = Room(code, public, start.mode.name, start.stocks[0], bank_seconds, now.ms, days)
    return room._replace(start=str(given)) if given else room


def open_room(connection: Connection, now: Now, player: Player, room: Room) -> Room:
    _check_may_sit(connection, now, player, room.public, room.days)
    _check_start(connection, now, player.id, room)
    if room.is_offer and len(seating.offers_of(connection, player.id)) >= OFFERS_PER_PLAYER:
        message = tr(
            "You may have {most} offers at once. Withdraw one first.", most=OFFERS_PER_PLAYER
        )
        raise Refusal("limit_reached", message)
    store.add(connection, room)
    return _sit_down(connection, now, room, player)


@narrow
def join(connection: Connection, now: Now, player: Player, code: str) -> Room:
    room = find(connection, now, code)
    if room.member(player.id) and (room.waiting or room.game_id or not room.invited_id):
        return check_in(connection, now, room.code, player.id)
    if room.invited_id and player.id not in room.concerned:
        raise Refusal("not_invited", tr("That challenge is for somebody else."))
    if room.game_id or (room.full and room.waiting):
        raise Refusal("room_full", tr("That room is full."))
    if not room.waiting or now.ms >= (room.closes_at or now.ms + 1):
        raise Refusal("room_closed", tr("That room has closed."))
    _check_may_sit(connection, now, player, room.public, room.days)
    host = room.members[0]
    # An offer has been counted already.
    if room.days and not (
        room.public or seating.may_add_game_by_the_day(connection, host.player_id)
    ):
        message = tr("{name} has too many games by the day just now.", name=host.name)
        raise Refusal("limit_reached", message)
    room = _sit_down(connection, now, room, player)
    if room.full and not room.ranked:
        _call_the_others(connection, now, room, player.id)
    return room


@narrow
def quick_play(connection: Connection, now: Now, player: Player, mode: str) -> Room:
    mode = start_position(mode, None).mode.name
    _check_may_sit(connection, now, player, public=True)
    sweep(connection, now)
    # Or two who ask together would each open a room.
    lock(connection, Lockable.QUEUE, f"quick play {mode}")
    candidates = [room for room in store.waiting_ranked(connection) if room.mode == mode]
    # A room with someone missing comes last. They keep their place, but may never be back.
    candidates.sort(key=lambda room: not all(one.there(now.ms) for one in room.members))
    own = [room for room in candidates if room.member(player.id)]
    for listed in own or [room for room in candidates if not room.full]:
        room = find(connection, now, listed.code)  # as it is once locked
        if room.member(player.id) or (room.waiting and not room.full):
            return join(connection, now, player, room.code)
    return create(connection, now, player, mode, True, QUICK_PLAY_BANK_SECONDS)


@narrow
def leave(connection: Connection, now: Now, player_id: str, code: str) -> Room:
    room = find(connection, now, code)
    if room.waiting and room.member(player_id):
        seating.give_up_place(connection, room, player_id)
    return find(connection, now, code)


@narrow
def fill_with_ai(connection: Connection, now: Now, player_id: str, code: str, skill: int) -> Room:
    room = find(connection, now, code)
    if room.public or room.invited_id or room.host_id != player_id:
        raise Refusal("not_host", tr("Only the host of a friend room can seat the AI."))
    if room.waiting:
        seating.check_free_to_play(connection, now, player_id)
        _check_start(connection, now, player_id, room)
        store.update(connection, room.code, ai_skill=skill)
    return check_in(connection, now, room.code, player_id)


@narrow
def check_in(connection: Connection, now: Now, code: str, player_id: str) -> Room:
    return starting.check_in(connection, now, find(connection, now, code), player_id)


async def sweep_if_needed(node: Node) -> None:
    while await node.read(needs_sweeping):
        await node.write(sweep)


def needs_sweeping(connection: Connection, now: Now) -> bool:
    return bool(
        store.gone_from_public_rooms(connection, now.ms - HERE_AFTER_REQUEST_MS)
        or store.overdue(connection, now.ms)
    )


@narrow
def sweep(connection: Connection, now: Now) -> None:
    """People who have gone lose their place in ranked rooms, and other rooms wait their time."""
    for code, player_id in store.gone_from_public_rooms(connection, now.ms - HERE_AFTER_REQUEST_MS):
        leave(connection, now, player_id, code)
    for room in store.overdue(connection, now.ms):
        store.update(connection, room.code, lapsed=True)
        seating.close(connection, room)


def _check_may_sit(
    connection: Connection, now: Now, player: Player, public: bool, days: int | None = None
) -> None:
    if public and player.bot:
        raise Refusal("bots_not_ranked", tr("Bots play in friend rooms and challenges only."))
    if not days:
        seating.check_free_to_play(connection, now, player.id)
        return
    accounts.check_not_banned(accounts.find(connection, now, player.id))
    if not seating.may_add_game_by_the_day(connection, player.id):
        message = tr(
            "You may have {most} games by the day and offers at once. Finish one first.",
            most=GAMES_BY_THE_DAY_PER_PLAYER,
        )
        raise Refusal("limit_reached", message)


def _check_start(connection: Connection, now: Now, player_id: str, room: Room) -> None:
    """The other seat may go to a bot, or to the AI."""
    if room.start:
        fair_play.check_start(connection, now, player_id, Position.parse(room.start))


def _sit_down(connection: Connection, now: Now, room: Room, player: Player) -> Room:
    if room.ranked:
        seating.leave_ranked_rooms(connection, player.id)
    store.add_member(connection, room, player.id, now.ms)
    calls.refresh_inboxes(connection, {player.id, *room.concerned})
    return check_in(connection, now, room.code, player.id)


def _call_the_others(connection: Connection, now: Now, room: Room, newcomer: str) -> None:
    calls.withdraw(connection, store.topic(room.code))  # a challenge has been answered
    others = room.concerned - {newcomer}
    about = games_store.topic(room.game_id) if room.game_id else store.topic(room.code)
    if room.game_id and room.days:
        saved = games.find(connection, now, room.game_id)
        others -= {saved.occupants[saved.game.turn].player_id}  # who is called to move
    for player_id in others:
        calls.call(connection, now, player_id, about, "filled", newcomer)


def _unused_code(connection: Connection) -> str:
    code = new_code()
    return _unused_code(connection) if store.load(connection, code) else code
