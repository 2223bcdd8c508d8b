"""A player as they see themselves, and all their data. Each feature gives its own part."""

import gzip

from pydantic import BaseModel
from pydantic_core import to_json

from wallwise.db import Connection
from wallwise.features.players import actions, store
from wallwise.node.now import Now
from wallwise.play.player import Player


class Me(BaseModel, extra="allow"):
    id: str
    name: str
    guest: bool
    bot: bool
    time_zone: str | None


def me_view(connection: Connection, now: Now, player_id: str) -> Me:
    player = actions.find(connection, now, player_id)
    me: dict[str, object] = {
        "id": player.id,
        "name": player.name,
        "guest": player.password_hash is None,
        "bot": player.bot,
        "time_zone": player.time_zone,
    }
    for feature in now.features:
        me |= feature.describe(connection, now, player)
    return Me.model_validate(me)


def whole_export(connection: Connection, now: Now, player_id: str) -> dict[str, object]:
    player = actions.find(connection, now, player_id)
    data: dict[str, object] = {"format": 1}
    for feature in now.features:
        data |= feature.export(connection, now, player)
    return data


def export_file(connection: Connection, now: Now, player_id: str, packed: bool) -> bytes:
    text = to_json(whole_export(connection, now, player_id))
    return gzip.compress(text, compresslevel=6) if packed else text


def export(connection: Connection, now: Now, player: Player) -> dict[str, object]:
    return {
        "player": {
            **me_view(connection, now, player.id).model_dump(),
            "created_at": player.created_at,
        },
        "signed_in_at": store.sign_in_times(connection, player.id),
    }
