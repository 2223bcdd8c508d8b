"""Players' results on Lights levels, and the help that they took lately."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    _create_by_player_and_board(
        "lights_results",
        sa.Column("stars", sa.Integer(), nullable=False),
        sa.Column("moves", sa.Integer(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    _create_by_player_and_board(
        "lights_help",
        sa.Column("hint", sa.Boolean(), nullable=False),
        sa.Column("solution", sa.Boolean(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    op.create_index(op.f("ix_lights_help_at"), "lights_help", ["at"])


def _create_by_player_and_board(table: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f(f"fk_{table}_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "board", name=op.f(f"pk_{table}")),
    )
