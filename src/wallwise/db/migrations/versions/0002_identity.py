"""The site's own id, how each name looks, and the token behind each socket."""

import secrets

import sqlalchemy as sa
from alembic import op

from wallwise.play.look_alikes import look_of

revision = "0002"
down_revision = "0001"

players = sa.table("players", sa.column("id"), sa.column("name"), sa.column("name_look"))


def upgrade() -> None:
    op.add_column("sockets", sa.Column("token_hash", sa.Text(), nullable=False, server_default=""))

    op.add_column("players", sa.Column("name_look", sa.Text(), nullable=False, server_default=""))
    connection = op.get_bind()
    names = connection.execute(sa.select(players.c.id, players.c.name)).all()
    if names:
        connection.execute(
            players.update().where(players.c.id == sa.bindparam("key")),
            [{"key": player_id, "name_look": look_of(name)} for player_id, name in names],
        )
    op.create_index(op.f("ix_players_name_look"), "players", ["name_look"])

    site_values = op.create_table(
        "site_values",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_site_values")),
    )
    values = {"id": secrets.token_hex(4)} | ({"gave_shared_cookies": "yes"} if names else {})
    op.bulk_insert(site_values, [{"key": key, "value": value} for key, value in values.items()])
