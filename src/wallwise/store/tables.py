"""Every table. Instants are milliseconds since the epoch. A change here needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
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


def _owner(*, primary_key: bool = False) -> Column[str]:
    """A row that goes when its player is deleted."""
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column(
        "player_id", Text, player, nullable=False, primary_key=primary_key, index=not primary_key
    )


def _partial_index(column: Column[int]) -> Index:
    """Holds only the few live rows, however many have been stored."""
    filled = column.is_not(None)
    return Index(None, column, sqlite_where=filled, postgresql_where=filled)


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("bot", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False, index=True),
    Column("time_zone", Text),
    Column("password_hash", Text),
    Column("points", Integer, nullable=False, index=True),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    Column("run_against", Text, nullable=False),
    Column("run_length", Integer, nullable=False),
    Column("banned", Boolean, nullable=False, default=False),
    # Not unique: names that were stored before they had to look different stay.
    Column("name_look", Text, nullable=False, server_default="", index=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    _owner(),
    Column("created_at", BigInteger, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("start", Text, nullable=False),
    Column("entries", Text, nullable=False),
    Column("position", Text, nullable=False),
    Column("state", JSON, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("bank_seconds", Integer),
    Column("next_game", Text),
    Column("deadline", BigInteger),
    Column("ai_due", BigInteger),
)
_partial_index(games.c.deadline)
_partial_index(games.c.ai_due)

seats = Table(
    "seats",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("ai_level", Integer),
    Column("points_at_start", Integer),
    Column("points_change", Integer),
    Column("points_reason", Text),
    Column("points_after", Integer),
    Column("rematch_worth", Integer),
    Column("rematch_asked_at", BigInteger),
    Column("gone", Boolean),
    # Null while the seat is in play, so one index finds both live games and history.
    Column("left_at", BigInteger),
    Index(None, "player_id", "left_at", "game_id"),
)

ledger = Table(
    "ledger",
    metadata,
    _owner(primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("change", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    _owner(primary_key=True),
    Column("period", Text, primary_key=True),  # 2027-01-04, or 2027-W01
    Column("net", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Index(None, "period", "net"),
)

streak_days = Table(
    "streak_days",
    metadata,
    _owner(primary_key=True),
    Column("day", Date, primary_key=True),
    Column("played", Boolean, nullable=False),  # or else bridged
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("level", Text, nullable=False),  # the level file
    Column("par", Integer, nullable=False),
)

daily_plays = Table(
    "daily_plays",
    metadata,
    _owner(primary_key=True),
    Column("day", Date, ForeignKey("dailies.day"), primary_key=True, index=True),
    Column("opened_on_its_day", Boolean, nullable=False),
    Column("hint", Boolean, nullable=False),
    Column("solution_shown", Boolean, nullable=False),
    Column("moves", Text),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("public", Boolean, nullable=False),
    Column("mode", Text, nullable=False),
    Column("stock", Integer, nullable=False),
    Column("bank_seconds", Integer),
    Column("created_at", BigInteger, nullable=False),
    Column("waiting", Boolean, nullable=False),
    Column("ai_level", Integer),
    Column("game_id", Text),
    Index(None, "waiting", "public", "created_at"),
)

members = Table(
    "members",
    metadata,
    Column("code", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("here_until", BigInteger, nullable=False),
    # The room's own flag again, so that a player's past rooms are not read to find these.
    Column("waiting", Boolean, nullable=False),
    Index(None, "player_id", "waiting"),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("since", BigInteger, nullable=False),
    Column("beat_at", BigInteger, nullable=False),
)

sockets = Table(
    "sockets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("node_id", Text, ForeignKey("nodes.id", ondelete="CASCADE"), nullable=False),
    # No foreign key: a socket may outlive its player's account.
    Column("player_id", Text, nullable=False, index=True),
    Column("topic", Text, nullable=False, index=True),
    Column("seat", Integer),
    Column("token_hash", Text, nullable=False, server_default=""),
)

site_values = Table(
    "site_values",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
