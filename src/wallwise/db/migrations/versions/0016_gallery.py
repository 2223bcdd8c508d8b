"""Published levels, with their plays, likes and reports, and the host's switch."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    _create_levels()
    _create_by_player_and_level(
        "gallery_plays", sa.Column("moves", sa.Integer()), _required("liked", sa.Boolean())
    )
    op.create_index(op.f("ix_gallery_plays_level_id"), "gallery_plays", ["level_id", "moves"])
    _create_by_player_and_level(
        "gallery_reports", _required("reason", sa.Text()), _required("at", sa.BigInteger())
    )
    op.create_index(op.f("ix_gallery_reports_level_id"), "gallery_reports", ["level_id", "at"])
    op.create_table(
        "gallery_off",
        sa.Column("since", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.PrimaryKeyConstraint("since", name=op.f("pk_gallery_off")),
    )
    op.add_column("host_log", sa.Column("title", sa.Text()))


def _create_levels() -> None:
    table = "gallery_levels"
    texts = ("id", "player_id", "board", "code", "file", "title", "size")
    op.create_table(
        table,
        *(_required(name, sa.Text()) for name in texts),
        sa.Column("par", sa.Integer()),
        sa.Column("grade", sa.Text()),
        _required("at", sa.BigInteger()),
        _required("state", sa.Text()),
        *(_required(name, sa.Integer()) for name in ("tried", "solved", "likes")),
        _goes_with(table, "player_id", "players.id"),
        sa.PrimaryKeyConstraint("id", name=op.f(f"pk_{table}")),
    )
    for column in ("player_id", "board"):
        op.create_index(op.f(f"ix_{table}_{column}"), table, [column])
    for order, columns in {"new": ("at", "id"), "liked": ("likes", "at", "id")}.items():
        for filters in ((), ("size",), ("grade",), ("size", "grade")):
            name = "_".join((f"ix_{table}", *filters, order))
            op.create_index(op.f(name), table, ["state", *filters, *columns])


def _create_by_player_and_level(table: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        _required("player_id", sa.Text()),
        _required("level_id", sa.Text()),
        *columns,
        _goes_with(table, "player_id", "players.id"),
        _goes_with(table, "level_id", "gallery_levels.id"),
        sa.PrimaryKeyConstraint("player_id", "level_id", name=op.f(f"pk_{table}")),
    )


def _required(name: str, kind: sa.Text | sa.Integer | sa.Boolean) -> sa.schema.SchemaItem:
    return sa.Column(name, kind, nullable=False)


def _goes_with(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [target], name=name, ondelete="CASCADE")
