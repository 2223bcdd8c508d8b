"""A game's terms, mode and result as columns, its moves' times, and reasons for points as codes."""

import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

GAMES_AT_ONCE = 2000
TERMS: dict[str, dict[str, object]] = {
    "ai": {"help_allowed": True},
    "device": {"help_allowed": True, "one_device": True},
    "friend": {"pace": "live", "online": True, "takes_live_seat": True},
    "public": {"pace": "live", "online": True, "takes_live_seat": True, "scores": True},
}
CODES = {
    "a win": "win",
    "a win against a higher rank": "win_outranked",
    "a loss": "loss",
    "a loss to a lower rank": "loss_to_lower",
    "a walk-out": "walk_out",
    "nobody won": "no_winner",
}
ORDINALS = {"fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7}


def upgrade() -> None:
    flags = ("online", "scores", "help_allowed", "takes_live_seat", "one_device")
    added: list[sa.Column[Any]] = [
        *(
            sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
            for flag in flags
        ),
        sa.Column("pace", sa.Text(), nullable=False, server_default="untimed"),
        sa.Column("mode", sa.Text(), nullable=False, server_default=""),
        sa.Column("times", sa.JSON(), nullable=False, server_default="[]"),
        sa.Column("winner", sa.Integer()),
        sa.Column("end_reason", sa.Text()),
        sa.Column("ended_at", sa.BigInteger()),
        sa.Column("next_room", sa.Text()),
    ]
    for column in added:
        op.add_column("games", column)
    alike = ["mode", "stock", "bank_seconds", "waiting", "public"]
    op.create_index(op.f("ix_rooms_mode"), "rooms", alike)

    connection, tables = op.get_bind(), sa.MetaData()
    games, seats = (sa.Table(name, tables, autoload_with=connection) for name in ("games", "seats"))
    for kind, terms in TERMS.items():
        connection.execute(games.update().where(games.c.kind == kind).values(terms))

    some = sa.select(*games.c["id", "start", "entries", "state"]).order_by(games.c.id)
    last = ""
    while rows := connection.execute(some.where(games.c.id > last).limit(GAMES_AT_ONCE)).all():
        changed = [{"key": row.id, **_columns(row.start, row.entries, row.state)} for row in rows]
        connection.execute(games.update().where(games.c.id == sa.bindparam("key")), changed)
        last = rows[-1].id

    reason = seats.c.points_reason
    worded = connection.scalars(sa.select(reason).where(reason.is_not(None)).distinct()).all()
    coded = {text: ";".join(map(_code, text.split("; "))) for text in worded}
    for first in range(0, len(worded), 200):  # each statement reads the whole table
        chunk = {text: coded[text] for text in worded[first : first + 200]}
        recoded = seats.update().values(points_reason=sa.case(chunk, value=reason))
        connection.execute(recoded.where(reason.in_(chunk)))


def _columns(start: str, entries: str, state: list[Any]) -> dict[str, object]:
    seats, move_began, changed_at, _, result = state[:5]
    moves = _moves(start, entries.split())
    movers = {seat for seat, _, _ in moves}
    seats = [[*seat, number in movers] for number, seat in enumerate(seats)]
    winner, end_reason, ended_at = result or (None, None, None)
    return {
        "mode": start.split()[0],
        "state": [seats, move_began, changed_at, moves[-len(seats) :]],
        "winner": winner,
        "end_reason": end_reason,
        "ended_at": ended_at,
    }


def _moves(start: str, entries: list[str]) -> list[tuple[int, str, str | None]]:
    """Each move's seat, text and origin. Following the turn needs none of the board's rules."""
    fields = start.split()
    pawns, turn, moves = fields[1].split(","), int(fields[4]), []
    for entry in entries:
        if entry.startswith("out"):
            pawns[int(entry[3:])] = "-"
            if pawns[turn] != "-":
                continue
        elif entry != "pass":
            is_wall = entry[-1] in "hv"
            moves.append((turn, entry, None if is_wall else pawns[turn]))
            pawns[turn] = pawns[turn] if is_wall else entry
        later = [(turn + step) % len(pawns) for step in range(1, len(pawns) + 1)]
        turn = next(seat for seat in later if pawns[seat] != "-")
    return moves


def _code(text: str) -> str:
    if run := re.fullmatch(r"(?:(\w+) game|game (\d+)) in a row against (this|these) \w+", text):
        return f"{'run' if run[3] == 'this' else 'table_run'} {run[2] or ORDINALS[run[1]]}"
    if taper := re.fullmatch(r"wins count 1/(\d) after ([\d,]+) points won today", text):
        return f"taper {taper[1]} {taper[2].replace(',', '')}"
    if short := re.fullmatch(r"games under (\d+) moves do not score", text):
        return f"short {short[1]}"
    plain, at_zero, _ = text.partition(", but points stop at 0")
    return CODES[plain] + ("_at_zero" if at_zero else "")
