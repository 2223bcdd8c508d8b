"""Finding the ranked games that stand in a position now."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from wallwise.features.games.store import games


def ranked_entries(connection: Connection, positions: Sequence[str]) -> list[list[str]]:
    """The entries of each live ranked game whose current position is one of these."""
    live = games.c.deadline.is_not(None)  # its index holds the games with a clock running
    query = select(games.c.entries).where(live, games.c.scores, games.c.position.in_(positions))
    return [entries.split() for entries in connection.scalars(query)]
