"""Rooms and the lobby."""

from typing_extensions import TypedDict

from wallwise.arena.ranks import rank_of
from wallwise.arena.seat import Millis
from wallwise.site.lobby import Lobby
from wallwise.store.rooms import Member, Room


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
    return {"name": member.name, "rank": rank_of(member.points).name}
