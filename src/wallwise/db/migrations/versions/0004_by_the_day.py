"""Rooms by the day, challenges and their refusals, and calls."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

WEEK_MS = 7 * 24 * 3600 * 1000


def upgrade() -> None:
    op.drop_index("ix_games_deadline", "games")
    _partial_index("games", "pace", "deadline")

    added: list[sa.Column[Any]] = [
        sa.Column("days", sa.Integer()),
        sa.Column("invited_id", sa.Text()),
        sa.Column("follows", sa.Text()),
        sa.Column("declined", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("lapsed", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("forget_at", sa.BigInteger()),
    ]
    for column in added:
        op.add_column("rooms", column)
    op.execute(f"UPDATE rooms SET forget_at = created_at + {WEEK_MS}")
    op.drop_index("ix_rooms_waiting", "rooms")
    op.drop_index("ix_rooms_mode", "rooms")
    _index("rooms", "waiting", "public", "days", "created_at")
    _index("rooms", "mode", "stock", "bank_seconds", "waiting", "public", "days")
    _index("rooms", "invited_id", "waiting")
    _partial_index("rooms", "forget_at")
    _partial_index("rooms", "game_id")

    op.create_table("refusing_all", _player("player_id"))
    op.create_table("refused_senders", _player("player_id"), _player("sender_id"))
    _index("refused_senders", "sender_id")

    op.create_table(
        "calls",
        _player("player_id"),
        sa.Column("about", sa.Text(), primary_key=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("other_id", sa.Text(), sa.ForeignKey("players.id", ondelete="SET NULL")),
        sa.Column("seen", sa.Boolean(), nullable=False),
        sa.Column("remind_at", sa.BigInteger()),
        sa.Column("push_due", sa.BigInteger()),
    )
    for name in ("about", "at", "other_id"):
        _index("calls", name)
    for name in ("remind_at", "push_due"):
        _partial_index("calls", name)


def _player(name: str) -> sa.Column[str]:
    key = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text(), key, primary_key=True)


def _index(table: str, *columns: str, **options: Any) -> None:
    op.create_index(op.f(f"ix_{table}_{columns[0]}"), table, list(columns), **options)


def _partial_index(table: str, *columns: str) -> None:
    filled = sa.text(f"{columns[-1]} IS NOT NULL")
    _index(table, *columns, sqlite_where=filled, postgresql_where=filled)
