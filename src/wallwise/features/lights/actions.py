"""The tutorial's part of a player's export. The lessons feature stores it."""

from wallwise.db import Connection
from wallwise.features.lessons.actions import done_by
from wallwise.node.now import Now
from wallwise.play.player import Player


def export(connection: Connection, now: Now, player: Player) -> dict[str, object]:
    return {"lights_lessons_done": done_by(connection, now, player.id, "lights")}
