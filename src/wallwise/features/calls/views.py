"""A call in words, for a page and a push alike."""

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.db.notices import key_of, kind_of
from wallwise.features.calls import store
from wallwise.features.calls.store import Call, CallKind
from wallwise.node.now import Now
from wallwise.play.names import DELETED_PLAYER
from wallwise.play.player import Player
from wallwise.play.seat import Millis
from wallwise.web.languages import say
from wallwise.words import tr

PAGES = {"game": "/games/", "room": "/r/", "event": "/e/"}


class CallView(TypedDict):
    about: str
    kind: CallKind
    at: Millis
    text: str
    path: str


def call_view(call: Call) -> CallView:
    return {
        "about": call.about,
        "kind": call.kind,
        "at": call.at,
        "text": say(_sentence(call)),
        "path": PAGES[kind_of(call.about)] + key_of(call.about),
    }


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    made = store.all_of(connection, player.id)
    return {"calls": [{**call_view(call), "seen": call.seen} for call in made]}


def _sentence(call: Call) -> str:
    name = call.other_name or DELETED_PLAYER
    match call.kind:
        case "turn":
            return tr("It is your turn against {name}.", name=name)
        case "reminder":
            return tr("Your time against {name} is running out.", name=name)
        case "ended":
            return tr("Your game against {name} has ended.", name=name)
        case "challenge":
            return tr("{name} challenges you.", name=name)
        case "filled" if kind_of(call.about) == "game":
            return tr("Your game against {name} has started.", name=name)
        case "filled":
            return tr("{name} has joined your room, and waits for you.", name=name)
        case "round" if kind_of(call.about) == "game":
            return tr("Your game in the event has started.")
        case "round":
            return tr("The race has started.")
        case "wanted":
            return tr("{name} is looking for a live game.", name=name)
