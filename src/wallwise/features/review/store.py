"""Finding the guarded games that stand in a position now."""

from collections.abc import Sequence

from sqlalchemy import Connection, Select, select

from wallwise.features.games.store import BEING_PLAYED_LIVE, GUARDED, games, seats


def guarded_entries(connection: Connection, positions: Sequence[str]) -> list[list[str]]:
    """The entries of each guarded live game whose current position is one of these."""
    query = _standing_in(positions).where(BEING_PLAYED_LIVE, GUARDED)
    return [entries.split() for entries in connection.scalars(query)]


def own_entries(
    connection: Connection, player_id: str, positions: Sequence[str]
) -> list[list[str]]:
    """The same for the player's games by the day."""
    own = games.c.id.in_(select(seats.c.game_id).filter_by(player_id=player_id, left_at=None))
    query = _standing_in(positions).where(own, games.c.pace == "days")
    return [entries.split() for entries in connection.scalars(query)]


def _standing_in(positions: Sequence[str]) -> Select[str]:
    return select(games.c.entries).where(games.c.position.in_(positions))
