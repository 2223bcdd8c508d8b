"""Web Push: the site's key, subscriptions, waiting pushes, and wishes to be called."""

import secrets
from base64 import urlsafe_b64encode

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

P256_ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551
"""A private key is any number from 1 up to this, so making one needs no library."""


def upgrade() -> None:
    number = 1 + secrets.randbelow(P256_ORDER - 1)
    key = urlsafe_b64encode(number.to_bytes(32)).decode().rstrip("=")
    site_values = sa.table("site_values", sa.column("key"), sa.column("value"))
    op.bulk_insert(site_values, [{"key": "push_key", "value": key}])

    op.create_table(
        "subscriptions",
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("endpoint", sa.Text(), nullable=False),
        sa.Column("p256dh", sa.Text(), nullable=False),
        sa.Column("auth", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("site_host", sa.Text(), nullable=False),
        sa.Column("page_left_at", sa.BigInteger(), nullable=False),
        _goes_with("subscriptions", "token_hash", "tokens.hash"),
        _goes_with("subscriptions", "player_id", "players.id"),
        sa.PrimaryKeyConstraint("token_hash", name=op.f("pk_subscriptions")),
        sa.UniqueConstraint("endpoint", name=op.f("uq_subscriptions_endpoint")),
    )
    op.create_index(op.f("ix_subscriptions_player_id"), "subscriptions", ["player_id"])

    op.create_table(
        "pushes",
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("about", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("called_at", sa.BigInteger(), nullable=False),
        sa.Column("service", sa.Text(), nullable=False),
        sa.Column("due", sa.BigInteger(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("in_view_since", sa.BigInteger()),
        _goes_with("pushes", "token_hash", "subscriptions.token_hash"),
        sa.PrimaryKeyConstraint("token_hash", "about", name=op.f("pk_pushes")),
    )
    op.create_index(op.f("ix_pushes_due"), "pushes", ["due"])

    op.create_table(
        "wishes",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("chosen", sa.Boolean(), nullable=False),
        sa.Column("called_at", sa.BigInteger(), nullable=False),
        sa.Column("called_to", sa.Text(), nullable=False),
        _goes_with("wishes", "player_id", "players.id"),
        sa.PrimaryKeyConstraint("player_id", "mode", name=op.f("pk_wishes")),
    )
    op.create_index(op.f("ix_wishes_mode"), "wishes", ["mode", "chosen", "called_at"])


def _goes_with(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [target], name=name, ondelete="CASCADE")
