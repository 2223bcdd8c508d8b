"""What hosts have done, the password links that they gave, and names as a search compares them."""

import sqlalchemy as sa
from alembic import op

from wallwise.play.names import plain_name

revision = "0008"
down_revision = "0007"

NAMES_AT_ONCE = 2000
"""PostgreSQL ends a transaction that waits long for Python."""

players = sa.table("players", sa.column("id"), sa.column("name"), sa.column("name_plain"))


def upgrade() -> None:
    op.add_column("players", sa.Column("name_plain", sa.Text(), nullable=False, server_default=""))
    connection = op.get_bind()
    some = sa.select(players.c.id, players.c.name).order_by(players.c.id).limit(NAMES_AT_ONCE)
    last = ""
    while names := connection.execute(some.where(players.c.id > last)).all():
        connection.execute(
            players.update().where(players.c.id == sa.bindparam("key")),
            [{"key": player_id, "name_plain": plain_name(name)} for player_id, name in names],
        )
        last = names[-1].id

    op.create_table(
        "host_log",
        sa.Column("number", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("by_command", sa.Boolean(), nullable=False),
        *(sa.Column(name, sa.Text()) for name in ("host_id", "player_id", "old_name", "new_name")),
        *_both_players("host_log", "SET NULL"),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_host_log")),
    )
    op.create_index(op.f("ix_host_log_host_id"), "host_log", ["host_id"])
    op.create_index(op.f("ix_host_log_player_id"), "host_log", ["player_id"])

    texts = ("player_id", "host_id", "hash", "replaces")
    op.create_table(
        "password_links",
        *(sa.Column(name, sa.Text(), nullable=False) for name in texts),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        *_both_players("password_links", "CASCADE"),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_password_links")),
        sa.UniqueConstraint("hash", name=op.f("uq_password_links_hash")),
    )
    op.create_index(op.f("ix_password_links_host_id"), "password_links", ["host_id"])


def _both_players(table: str, ondelete: str) -> list[sa.ForeignKeyConstraint]:
    return [
        sa.ForeignKeyConstraint(
            [name], ["players.id"], name=op.f(f"fk_{table}_{name}"), ondelete=ondelete
        )
        for name in ("host_id", "player_id")
    ]
