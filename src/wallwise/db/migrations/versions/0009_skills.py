"""The AI's skill in place of its level, whether a seat has had no help, and the skills beaten."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

SKILL_OF_LEVEL = {1: 4, 2: 6, 3: 9, 4: 15, 5: 20}


def upgrade() -> None:
    for name in ("seats", "rooms"):
        op.alter_column(name, "ai_level", new_column_name="ai_skill")
        table = sa.table(name, stored := sa.column("ai_skill", sa.Integer()))
        skill = sa.case(SKILL_OF_LEVEL, value=stored)
        op.execute(table.update().where(stored.is_not(None)).values(ai_skill=skill))
    op.add_column("seats", sa.Column("unaided", sa.Boolean()))

    op.create_table(
        "skills_beaten",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("skill", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
            name=op.f("fk_skills_beaten_player_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("player_id", "mode", name=op.f("pk_skills_beaten")),
    )
