"""Rooms and the lobby."""

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.rooms import store
from wallwise.features.rooms.lobby import Lobby
from wallwise.features.rooms.store import Member, Room
from wallwise.node.now import Now
from wallwise.play.player import Player
from wallwise.play.ranks import rank_of
from wallwise.play.seat import Millis
from wallwise.web.languages import say


class WaitingIn(TypedDict):
    code: str
    mode: str
    public: bool


class MemberView(TypedDict):
    name: str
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
    size: int


class ListedRoom(RoomTerms):
    seats: list[MemberView]


class RoomView(RoomTerms):
    public: bool
    seats: list[SeatedView]
    seated: bool
    host: bool
    game: str | None
    closed: bool


class LobbyView(TypedDict):
    online: int
    rooms: list[ListedRoom]


class RoomsOfPlayer(TypedDict):
    rooms: list[WaitingIn]


def describe(connection: Connection, _now: Now, player: Player) -> RoomsOfPlayer:
    waiting = store.waiting_for(connection, player.id)
    return {
        "rooms": [{"code": one.code, "mode": one.mode, "public": one.public} for one in waiting]
    }


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    sat_in = store.sat_in(connection, player.id)
    return {
        "rooms": [
            {**_terms(one), "created_at": one.created_at, "game": one.game_id} for one in sat_in
        ]
    }


def room_view(room: Room, viewer_id: str | None, now: Millis) -> RoomView:
    return {
        **_terms(room),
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
        "host": any(member.player_id == viewer_id for member in room.members[:1]),
        "game": room.game_id,
        "closed": not room.waiting and room.game_id is None,
    }


def lobby_view(lobby: Lobby) -> LobbyView:
    return {
        "online": lobby.online,
        "rooms": [
            {**_terms(room), "seats": [_member_view(member) for member in room.members]}
            for room in lobby.rooms
        ],
    }


def _terms(room: Room) -> RoomTerms:
    return {
        "code": room.code,
        "mode": room.mode,
        "stock": room.stock,
        "bank_seconds": room.bank_seconds,
        "size": room.size,
    }


def _member_view(member: Member) -> MemberView:
    return {"name": member.name, "rank": say(rank_of(member.points).name)}
