"""The site's own id, how each name looks, and the token behind each socket."""

import secrets

import sqlalchemy as sa
from alembic import op

from wallwise.play.look_alikes import look_of

revision = "0002"
down_revision = "0001"

NAMES_AT_ONCE = 2000
"""PostgreSQL ends a transaction that waits long for Python."""

players = sa.table("players", sa.column("id"), sa.column("name"), sa.column("name_look"))


def upgrade() -> None:
    op.add_column("sockets", sa.Column("token_hash", sa.Text(), nullable=False, server_default=""))

    op.add_column("players", sa.Column("name_look", sa.Text(), nullable=False, server_default=""))
    connection = op.get_bind()
    some = sa.select(players.c.id, players.c.name).order_by(players.c.id).limit(NAMES_AT_ONCE)
    last = ""
    while names := connection.execute(some.where(players.c.id > last)).all():
        connection.execute(
            players.update().where(players.c.id == sa.bindparam("key")),
            [{"key": player_id, "name_look": look_of(name)} for player_id, name in names],
        )
        last = names[-1].id
    op.create_index(op.f("ix_players_name_look"), "players", ["name_look"])

    site_values = op.create_table(
        "site_values",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_site_values")),
    )
    values = {"id": secrets.token_hex(4)} | ({"gave_shared_cookies": "yes"} if last else {})
    op.bulk_insert(site_values, [{"key": key, "value": value} for key, value in values.items()])
