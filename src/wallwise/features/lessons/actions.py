"""Keeping a player's lessons, of either game. They give nothing, so the player's word is taken."""

from collections.abc import Collection
from typing import Literal

from wallwise.db import Connection
from wallwise.features.lessons import store
from wallwise.features.players import store as players_store
from wallwise.lights import tutorial
from wallwise.node.now import Now
from wallwise.play.player import Player
from wallwise.walls.lessons import course

Game = Literal["walls", "lights"]
NAMES: dict[Game, list[str]] = {
    "walls": [lesson.name for lesson in course.LESSONS],
    "lights": [f"lights-{number}" for number in range(1, len(tutorial.LESSONS) + 1)],
}


def done_by(connection: Connection, _now: Now, player_id: str, game: Game = "walls") -> list[str]:
    done = store.done_by(connection, player_id)
    return [name for name in NAMES[game] if name in done]


def furthest(connection: Connection, now: Now, player_id: str, game: Game) -> int:
    """The number of the last lesson that is done, or 0."""
    done = done_by(connection, now, player_id, game)
    return NAMES[game].index(done[-1]) + 1 if done else 0


def note_done(
    connection: Connection, now: Now, player_id: str, names: Collection[str], game: Game = "walls"
) -> list[str]:
    """A name that is no lesson's is left out, so that it cannot hold up the rest of a save."""
    players_store.lock(connection, [player_id])
    store.add(connection, player_id, (name for name in NAMES[game] if name in names))
    return done_by(connection, now, player_id, game)


def take_along(connection: Connection, _now: Now, guest: Player, account: Player) -> None:
    players_store.lock(connection, [account.id])
    store.add(connection, account.id, store.done_by(connection, guest.id))


def export(connection: Connection, now: Now, player: Player) -> dict[str, object]:
    return {"lessons_done": done_by(connection, now, player.id)}


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return players_store.with_rows_in(connection, store.lessons_done, player_ids)
