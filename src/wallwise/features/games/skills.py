"""The highest skill of the AI that a player has beaten without help, in each mode."""

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.games import store
from wallwise.features.players import store as players_store
from wallwise.node.now import Now
from wallwise.play.saved_game import SavedGame
from wallwise.walls import MODES, Position
from wallwise.walls.engine.levels import TOP_SKILL

USUAL_LEVEL = 2
"""The opponent of one who names none, and of a newcomer."""


class Progress(TypedDict):
    beaten: int
    next: int


def is_fair_start(start: Position) -> bool:
    """Whether it is the usual start, but for any walls that seat 0 does without."""
    mode, (own, *others) = start.mode, start.stocks
    usual_stocks = mode.stocks if mode.name in MODES else mode.stocks[:1]
    fair_stocks = all(own <= stock and stock in usual_stocks for stock in others)
    return fair_stocks and start.pawns == mode.starts and not start.walls


def note_help(connection: Connection, _now: Now, saved: SavedGame) -> None:
    """The player has had an undo, a hint or the routes, so a win will beat no skill."""
    store.note_help(connection, saved.id)


def count_win(connection: Connection, _now: Now, saved: SavedGame) -> None:
    player, skill = saved.occupants[0].player_id, saved.ai_skill
    won = saved.game.result and saved.game.result.winner == 0
    # A hint makes no new version, so the copy that a socket hands in may not know of it.
    if won and player and skill and store.is_unaided(connection, saved.id):
        players_store.lock(connection, [player])
        store.raise_skill_beaten(connection, player, saved.game.record.start.mode.name, skill)


def progress(connection: Connection, _now: Now, player_id: str | None) -> dict[str, Progress]:
    """By mode, for those in which the player has beaten a skill."""
    beaten = store.skills_beaten(connection, player_id) if player_id else {}
    return {mode: {"beaten": top, "next": min(top + 1, TOP_SKILL)} for mode, top in beaten.items()}
