"""What must hold after every fault. Each check yields a line for each breach that it finds."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, ScalarSelect, func, select

from benchmarks.faults.table import Transcript
from wallwise.db.database import Database
from wallwise.features.calls.store import calls
from wallwise.features.games import store as games_store
from wallwise.features.ladder import store as ladder_store
from wallwise.features.players import store as players_store
from wallwise.play.saved_game import SavedGame
from wallwise.play.seat import DAY_MS, GRACE_MS


def audit(database: Database, told: list[Transcript]) -> list[str]:
    """`told`: transcripts, copied before the call, so the database can only be ahead of them."""
    with database.reading() as connection:
        stored = {
            saved.id: saved for saved in games_store.load_many(connection, (g.id for g in told))
        }
        breaches = [*ratings_off_ledger(connection), *settled_other_than_once(connection)]
        breaches += wrong_calls(connection)
    for game in told:
        if game.id not in stored:
            breaches.append(f"lost move: all of game {game.id}")
            continue
        for check in (lost_moves, second_endings, charged_outages, moved_deadlines):
            breaches += check(game, stored[game.id])
    return breaches


def lost_moves(told: Transcript, saved: SavedGame) -> Iterator[str]:
    for ply, move in sorted(told.entries - set(enumerate(saved.game.record.entries))):
        yield f"lost move: {move} at ply {ply} of {told.id}"


def second_endings(told: Transcript, saved: SavedGame) -> Iterator[str]:
    result = saved.game.result
    points = tuple(occupant.points_change for occupant in saved.occupants)
    ending = result and (result.winner, result.reason, points)
    for other in told.endings - {ending}:
        yield f"ended twice: {told.id} was shown as {other} and is stored as {ending}"


def charged_outages(told: Transcript, saved: SavedGame) -> Iterator[str]:
    """Players move within seconds whenever they can, so only an outage could put them out."""
    for number, seat in enumerate(saved.game.seats):
        if seat.out in ("time", "away") and not told.left_to_flag:
            yield f"charged: seat {number} of {told.id} is out ({seat.out})"


def moved_deadlines(told: Transcript, saved: SavedGame) -> Iterator[str]:
    """The games by the day that are audited never come near their deadlines, so none may move."""
    game = saved.game
    if saved.days and not game.over:
        began = game.times[-1] if game.times else saved.started_at
        if game.deadline != began + saved.days * DAY_MS + GRACE_MS:
            yield f"deadline by the day: that of {told.id} has moved"


def wrong_calls(connection: Connection) -> Iterator[str]:
    """A game by the day calls its mover, and at its end both. One query sees one instant."""
    games = games_store.games
    about = calls.c.about == "game:" + games.c.id
    to_move, ended = (
        select(func.count()).where(about, calls.c.kind.in_(kinds)).scalar_subquery()
        for kinds in (["turn", "reminder"], ["ended"])
    )
    query = select(games.c.id, games.c.ended_at, to_move, ended).where(games.c.pace == "days")
    for game_id, ended_at, *made in connection.execute(query):
        if made != ([0, 2] if ended_at else [1, 0]):
            yield f"calls: {game_id} has {made[0]} to move and {made[1]} of its end"


def ratings_off_ledger(connection: Connection) -> Iterator[str]:
    ledger = _for_each_player(func.sum(ladder_store.ledger.c.change), ladder_store.ledger)
    scored = _for_each_player(func.sum(games_store.seats.c.points_change), games_store.seats)
    query = select(players_store.players.c.id, players_store.players.c.points, ledger, scored)
    for player, rating, in_ledger, in_games in connection.execute(query):
        if not rating == in_ledger == in_games:
            yield f"rating: {player} has {rating}, {in_ledger} in the ledger, {in_games} in games"


def settled_other_than_once(connection: Connection) -> Iterator[str]:
    # Every game here has clocks, so it has a deadline for as long as it is live.
    finished = (
        select(games_store.seats.c.player_id)
        .join(games_store.games)
        .where(games_store.games.c.deadline.is_(None))
    )
    played = _for_each_player(func.count(), finished.subquery())
    results = (
        players_store.players.c.wins
        + players_store.players.c.losses
        + players_store.players.c.draws
    )
    query = select(players_store.players.c.id, results, played).where(results != played)
    for player, counted, ended in connection.execute(query):
        yield f"ended twice: {player} has {counted} results from {ended} games"


def _for_each_player(total: ColumnElement[Any], rows: FromClause) -> ScalarSelect[Any]:
    own = select(func.coalesce(total, 0)).where(rows.c.player_id == players_store.players.c.id)
    return own.scalar_subquery()
