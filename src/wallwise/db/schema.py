"""What every table is declared with. Instants are milliseconds. A change needs a migration."""

from typing import Any

from sqlalchemy import (
    Column,
    ForeignKey,
    Index,
    MetaData,
    Text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def owner(*, primary_key: bool = False) -> Column[str]:
    """A row that goes when its player is deleted."""
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column(
        "player_id", Text, player, nullable=False, primary_key=primary_key, index=not primary_key
    )


def partial_index(*columns: Column[Any]) -> Index:
    """Holds only the rows whose last column is filled, however many others have been stored."""
    filled = columns[-1].is_not(None)
    return Index(None, *columns, sqlite_where=filled, postgresql_where=filled)
