"""An inbox as its player sees it."""

from typing_extensions import TypedDict

from wallwise.features.calls.views import CallView, call_view
from wallwise.features.games.views import LiveGame, live_game_view
from wallwise.features.inbox.actions import Inbox
from wallwise.features.rooms.views import RoomView, room_view
from wallwise.play.seat import Millis


class InboxView(TypedDict):
    challenges: list[RoomView]
    rooms: list[RoomView]
    games: list[LiveGame]
    calls: list[CallView]


def inbox_view(inbox: Inbox, player_id: str, now: Millis) -> InboxView:
    return {
        "challenges": [room_view(room, player_id, now) for room in inbox.challenges],
        "rooms": [room_view(room, player_id, now) for room in inbox.rooms],
        "games": [live_game_view(saved, player_id, now) for saved in inbox.games],
        "calls": [call_view(call) for call in inbox.calls],
    }
