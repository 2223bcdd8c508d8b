"""Scoring ranked games, and reading the leaderboards."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from wallwise.db import Connection
from wallwise.db.notices import notify
from wallwise.features.games import actions as games
from wallwise.features.games import store as games_store
from wallwise.features.ladder import store
from wallwise.features.ladder.store import Leader, Period
from wallwise.features.players import store as players_store
from wallwise.node.now import Now
from wallwise.play import points, reasons
from wallwise.play.player import Player
from wallwise.play.points import Standing
from wallwise.play.saved_game import SavedGame

LEADERS_SHOWN = 50
TALLY_LIFE = timedelta(days=35)


class Leaderboard(NamedTuple):
    leaders: list[Leader]
    own_points: int | None


def leaderboard(
    connection: Connection, now: Now, period: Period, viewer: Player | None
) -> Leaderboard:
    leaders = store.leaders(connection, period, now.site_day, LEADERS_SHOWN)
    if viewer is None or period == "all":
        return Leaderboard(leaders, viewer.points if viewer else None)
    return Leaderboard(leaders, store.tally(connection, viewer.id, period, now.site_day).net)


def forget_old_tallies(connection: Connection, now: Now, most: int) -> int:
    return store.delete_tallies(connection, now.site_day - TALLY_LIFE, most)


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return players_store.with_rows_in(connection, store.ledger, player_ids)


def score(connection: Connection, now: Now, saved: SavedGame) -> None:
    """Runs in the transaction that stores the result, and so exactly once."""
    result = saved.game.result
    if not (result and saved.terms.scores):
        return
    seated = games.lock_players(connection, saved)
    moves = saved.game.record.move_count
    standings = [
        _standing(connection, now, saved, seat, seated.get(seat))
        for seat in range(len(saved.occupants))
    ]
    scores = points.scores(standings, moves, result.winner)
    counted = points.counts(len(standings), moves, result.winner)
    next_time = [
        Standing(
            points_at_start=before.points + scored.change,
            points=before.points + scored.change,
            game_in_run=before.game_in_run + counted,
            won_today=before.won_today + max(0, scored.change),
        )
        for before, scored in zip(standings, scores, strict=True)
    ]
    for seat, player in seated.items():
        change, why = scores[seat]
        if counted:
            entry = store.Entry(player.id, saved.id, change, result.at)
            store.record(connection, entry, now.site_day)
            against, length = _opponents(saved, seat), standings[seat].game_in_run
            players_store.update(connection, player.id, run_against=against, run_length=length)
        games_store.update_seat(
            connection,
            saved.id,
            seat,
            points_change=change,
            points_reason=reasons.to_text(why),
            points_after=next_time[seat].points,
            rematch_worth=points.win(next_time, seat).change,
        )
    if counted:
        for period in store.PERIODS:
            notify(connection, store.topic(period))


def _standing(
    connection: Connection, now: Now, saved: SavedGame, seat: int, player: Player | None
) -> Standing:
    at_start = saved.occupants[seat].points_at_start or 0
    if player is None:  # deleted during the game
        return Standing(at_start, at_start)
    same_opponents = player.run_against == _opponents(saved, seat)
    return Standing(
        points_at_start=at_start,
        points=player.points,
        game_in_run=player.run_length + 1 if same_opponents else 1,
        won_today=store.tally(connection, player.id, "today", now.site_day).won,
        walked_out=saved.game.seats[seat].walked_out,
    )


def _opponents(saved: SavedGame, seat: int) -> str:
    others = (one.player_id or "" for number, one in enumerate(saved.occupants) if number != seat)
    return " ".join(sorted(others))
