"""Events with their entrants, pairings and race levels; hosts, and names that are locked."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for table, name in (("players", "host"), ("players", "name_locked"), ("games", "paired")):
        op.add_column(
            table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("games", sa.Column("event", sa.Text()))
    op.add_column("seats", sa.Column("alias", sa.Text()))
    _create_events()
    _create_part(
        "entrants",
        ["number"],
        *_optional(sa.Text, "player_id", "name", "pause_reason"),
        *_required(sa.BigInteger, "free_at"),
        *_required(sa.Boolean, "name_locked", "removed", "in_other_game"),
        _refers("entrants", "player_id", "players.id", "SET NULL"),
    )
    op.create_index(op.f("ix_entrants_player_id"), "entrants", ["player_id", "code"], unique=True)
    _create_part(
        "pairings",
        ["number"],
        *_optional(sa.Text, "game_id"),
        *_required(sa.Integer, "round", "first"),
        *_optional(sa.Integer, "second", "winner"),
        *_required(sa.Boolean, "finished", "early"),
        _refers("pairings", "game_id", "games.id", None),
    )
    op.create_index(op.f("ix_pairings_game_id"), "pairings", ["game_id"], unique=True)
    _create_part(
        "race_levels",
        ["number"],
        *_required(sa.Text, "level", "board"),
        *_required(sa.Integer, "par"),
    )
    op.create_index(op.f("ix_race_levels_board"), "race_levels", ["board"])
    _create_part(
        "race_plays",
        ["entrant", "number"],
        *_optional(sa.Text, "moves"),
        *_required(sa.BigInteger, "after_ms"),
    )


def _create_events() -> None:
    deadlines = ("ends_at", "next_round_at", "up_at")
    op.create_table(
        "events",
        *_required(sa.Text, "code", "format", "title", "state"),
        *_optional(sa.Text, "organiser_id", "mode"),
        *_optional(sa.Integer, "rounds", "minutes", "move_seconds", "bank_seconds", "levels"),
        *_required(sa.Boolean, "listed", "auto", "open"),
        *_required(sa.Integer, "version", "round"),
        *_required(sa.BigInteger, "created_at"),
        *_optional(sa.BigInteger, "started_at", *deadlines),
        _refers("events", "organiser_id", "players.id", "SET NULL"),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_events")),
    )
    op.create_index(op.f("ix_events_organiser_id"), "events", ["organiser_id"])
    for name in deadlines:
        filled = sa.text(f"{name} IS NOT NULL")
        op.create_index(
            op.f(f"ix_events_{name}"),
            "events",
            [name],
            sqlite_where=filled,
            postgresql_where=filled,
        )


def _create_part(table: str, numbers: list[str], *rest: Any) -> None:
    """A table whose rows belong to an event."""
    op.create_table(
        table,
        *_required(sa.Text, "code"),
        *_required(sa.Integer, *numbers),
        *rest,
        _refers(table, "code", "events.code", "CASCADE"),
        sa.PrimaryKeyConstraint("code", *numbers, name=op.f(f"pk_{table}")),
    )


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind(), nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind()) for name in names]


def _refers(table: str, column: str, target: str, ondelete: str | None) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [target], name=name, ondelete=ondelete)
