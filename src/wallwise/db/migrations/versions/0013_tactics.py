"""Walls puzzles, how players did on them, and how far the site's games have been mined."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "walls_puzzles",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("difficulty", sa.Integer(), nullable=False),
        sa.Column("day", sa.Date()),
        sa.Column("position", sa.Text(), nullable=False),
        sa.Column("wins", sa.Text(), nullable=False),
        sa.Column("mined", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_walls_puzzles")),
    )
    op.create_index(op.f("ix_walls_puzzles_key"), "walls_puzzles", ["key"])

    op.create_table(
        "walls_attempts",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("puzzle_id", sa.Text(), nullable=False),
        sa.Column("opened_on_its_day", sa.Boolean(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("counted_at", sa.BigInteger()),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
            name=op.f("fk_walls_attempts_player_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["puzzle_id"], ["walls_puzzles.id"], name=op.f("fk_walls_attempts_puzzle_id")
        ),
        sa.PrimaryKeyConstraint("player_id", "puzzle_id", name=op.f("pk_walls_attempts")),
    )
    op.create_index(op.f("ix_walls_attempts_puzzle_id"), "walls_attempts", ["puzzle_id"])

    op.create_table(
        "last_mined_game",
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", name=op.f("pk_last_mined_game")),
    )
    ended = sa.text("ended_at IS NOT NULL")
    op.create_index(
        op.f("ix_games_ended_at"), "games", ["ended_at"], sqlite_where=ended, postgresql_where=ended
    )
