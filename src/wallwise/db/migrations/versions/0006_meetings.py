"""Each pair of players' score against each other, summed from the games that they have finished."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

SUM_UP = """
INSERT INTO meetings (player_id, opponent_id, wins, losses, draws, met_at)
SELECT own.player_id, other.player_id,
    COUNT(CASE WHEN games.winner = own.seat THEN 1 END),
    COUNT(CASE WHEN games.winner = other.seat THEN 1 END),
    COUNT(CASE WHEN games.winner IS NULL THEN 1 END),
    MAX(games.ended_at)
FROM games
JOIN seats AS own ON own.game_id = games.id
JOIN seats AS other ON other.game_id = games.id AND other.player_id <> own.player_id
WHERE games.online AND games.ended_at IS NOT NULL
GROUP BY own.player_id, other.player_id
"""


def upgrade() -> None:
    pair = ("player_id", "opponent_id")
    op.create_table(
        "meetings",
        *(sa.Column(name, sa.Text(), nullable=False) for name in pair),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("wins", "losses", "draws")),
        sa.Column("met_at", sa.BigInteger(), nullable=False),
        *(
            sa.ForeignKeyConstraint(
                [name], ["players.id"], name=op.f(f"fk_meetings_{name}"), ondelete="CASCADE"
            )
            for name in pair
        ),
        sa.PrimaryKeyConstraint(*pair, name=op.f("pk_meetings")),
    )
    op.execute(SUM_UP)
    op.create_index(op.f("ix_meetings_opponent_id"), "meetings", ["opponent_id"])
    op.create_index(op.f("ix_meetings_player_id"), "meetings", ["player_id", "met_at"])
