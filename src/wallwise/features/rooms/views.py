"""Rooms and the lobby."""

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.rooms import store
from wallwise.features.rooms.challenges import store as challenges_store
from wallwise.features.rooms.challenges.store import Refusals
from wallwise.features.rooms.lobby import Lobby, ShownGame
from wallwise.features.rooms.room import Member, Room
from wallwise.node.now import Now
from wallwise.play.names import DELETED_PLAYER
from wallwise.play.player import Player
from wallwise.play.ranks import rank_of
from wallwise.play.seat import Millis
from wallwise.web.languages import say


class PlayerName(TypedDict):
    id: str
    name: str


class WaitingIn(TypedDict):
    code: str
    mode: str
    public: bool
    days: int | None
    to: PlayerName | None


class MemberView(PlayerName):
    rank: str


class SeatedView(MemberView):
    bot: bool
    there: bool
    you: bool


class RoomTerms(TypedDict):
    code: str
    mode: str
    stock: int
    bank_seconds: int | None
    days: int | None
    size: int


class ListedRoom(RoomTerms):
    seats: list[MemberView]


class RoomView(RoomTerms):
    start: str | None
    public: bool
    seats: list[SeatedView]
    seated: bool
    host: bool
    game: str | None
    closed: bool
    closes_ms: Millis | None
    to: PlayerName | None
    invited: bool
    declined: bool
    lapsed: bool


class RankedSeat(TypedDict):
    id: str | None
    name: str
    rank: str


class ListedGame(TypedDict):
    id: str
    mode: str
    seats: list[RankedSeat]


class RefusalsView(TypedDict):
    everyone: bool
    senders: list[PlayerName]


class LobbyView(TypedDict):
    online: int
    rooms: list[ListedRoom]
    offers: list[ListedRoom]
    games: list[ListedGame]
    bots: list[PlayerName]


class RoomsOfPlayer(TypedDict):
    rooms: list[WaitingIn]


def describe(connection: Connection, _now: Now, player: Player) -> RoomsOfPlayer:
    waiting = store.waiting_for(connection, player.id)
    return {
        "rooms": [
            {
                "code": one.code,
                "mode": one.mode,
                "public": one.public,
                "days": one.days,
                "to": _invited(one),
            }
            for one in waiting
        ]
    }


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    sat_in = store.sat_in(connection, player.id)
    return {
        "rooms": [
            {
                **_terms(one),
                "start": one.start,
                "created_at": one.created_at,
                "game": one.game_id,
                "to": _invited(one),
            }
            for one in sat_in
        ],
        "refused_challenges": refusals_view(challenges_store.load(connection, player.id)),
    }


def room_view(room: Room, viewer_id: str | None, now: Millis) -> RoomView:
    return {
        **_terms(room),
        "start": room.start,
        "public": room.public,
        "seats": [
            {
                **_member_view(member),
                "bot": member.bot,
                "there": member.there(now),
                "you": member.player_id == viewer_id,
            }
            for member in room.members
        ],
        "seated": room.member(viewer_id) is not None,
        "host": viewer_id is not None and viewer_id == room.host_id,
        "game": room.game_id,
        "closed": not room.waiting and room.game_id is None,
        "closes_ms": max(0, room.closes_at - now) if room.closes_at and room.waiting else None,
        "to": _invited(room),
        "invited": viewer_id is not None and viewer_id == room.invited_id,
        "declined": room.declined,
        "lapsed": room.lapsed,
    }


def lobby_view(lobby: Lobby) -> LobbyView:
    return {
        "online": lobby.online,
        "rooms": [_listed_room(room) for room in lobby.rooms],
        "offers": [_listed_room(room) for room in lobby.offers],
        "games": [_listed_game(game) for game in lobby.games],
        "bots": [{"id": bot_id, "name": name} for bot_id, name in lobby.bots],
    }


def refusals_view(refusals: Refusals) -> RefusalsView:
    return {
        "everyone": refusals.everyone,
        "senders": [{"id": sender, "name": name} for sender, name in refusals.senders.items()],
    }


def _listed_room(room: Room) -> ListedRoom:
    return {**_terms(room), "seats": [_member_view(member) for member in room.members]}


def _listed_game(game: ShownGame) -> ListedGame:
    return {
        "id": game.id,
        "mode": game.mode,
        "seats": [
            {
                "id": one.player_id,
                "name": say(one.name or DELETED_PLAYER),
                "rank": say(rank_of(one.points_at_start or 0).name),
            }
            for one in game.occupants
        ],
    }


def _invited(room: Room) -> PlayerName | None:
    if room.invited_id and room.invited_name:
        return {"id": room.invited_id, "name": room.invited_name}
    return None


def _terms(room: Room) -> RoomTerms:
    return {
        "code": room.code,
        "mode": room.mode,
        "stock": room.stock,
        "bank_seconds": room.bank_seconds,
        "days": room.days,
        "size": room.size,
    }


def _member_view(member: Member) -> MemberView:
    return {"id": member.player_id, "name": member.name, "rank": say(rank_of(member.points).name)}
