"""What the end of an online game does to its players: record, points and streak."""

from wallwise.arena import points
from wallwise.arena.game import Result
from wallwise.arena.history import moves_of
from wallwise.arena.points import Standing
from wallwise.site.now import Now, day_of
from wallwise.site.streaks import zone_of
from wallwise.store import Connection, games, players, streaks
from wallwise.store import points as ledger
from wallwise.store.players import Player
from wallwise.store.saved_game import SavedGame


def settle(connection: Connection, now: Now, saved: SavedGame, result: Result) -> None:
    """Runs in the transaction that stores the result, and so exactly once."""
    locked = players.lock(connection, filter(None, (one.player_id for one in saved.sitters)))
    seated = {
        seat: locked[sitter.player_id]
        for seat, sitter in enumerate(saved.sitters)
        if sitter.player_id in locked
    }
    for seat, player in seated.items():
        count = "draws" if result.winner is None else "wins" if result.winner == seat else "losses"
        players.update(connection, player.id, **{count: getattr(player, count) + 1})
    _feed_streaks(connection, now, saved, result, seated)
    if saved.kind == "public":
        _score(connection, now, saved, result, seated)


def _feed_streaks(
    connection: Connection, now: Now, saved: SavedGame, result: Result, seated: dict[int, Player]
) -> None:
    people = {seat for seat, one in enumerate(saved.sitters) if not (one.bot or one.ai_level)}
    if len(people) < 2:
        return
    movers = {position.turn for _, position, _ in moves_of(saved.game.record)}
    for seat in people & movers & seated.keys():
        zone = zone_of(seated[seat], now)
        days = {day_of(saved.started_at, zone), day_of(result.at, zone)}
        streaks.mark(connection, seated[seat].id, days, played=True)


def _score(
    connection: Connection, now: Now, saved: SavedGame, result: Result, seated: dict[int, Player]
) -> None:
    moves = saved.game.record.move_count
    standings = [
        _standing(connection, now, saved, seat, seated.get(seat))
        for seat in range(len(saved.sitters))
    ]
    scores = points.scores(standings, moves, result.winner)
    counted = points.counts(len(standings), moves, result.winner)
    next_time = [
        Standing(
            points_at_start=before.points + score.change,
            points=before.points + score.change,
            game_in_run=before.game_in_run + counted,
            won_today=before.won_today + max(0, score.change),
        )
        for before, score in zip(standings, scores, strict=True)
    ]
    for seat, player in seated.items():
        change, reason = scores[seat]
        if counted:
            entry = ledger.Entry(player.id, saved.id, change, result.at)
            ledger.record(connection, entry, now.site_day)
            against, length = _opponents(saved, seat), standings[seat].game_in_run
            players.update(connection, player.id, run_against=against, run_length=length)
        games.update_seat(
            connection,
            saved.id,
            seat,
            points_change=change,
            points_reason=reason,
            points_after=next_time[seat].points,
            rematch_worth=points.win(next_time, seat).change,
        )


def _standing(
    connection: Connection, now: Now, saved: SavedGame, seat: int, player: Player | None
) -> Standing:
    at_start = saved.sitters[seat].points_at_start or 0
    if player is None:  # deleted during the game
        return Standing(at_start, at_start)
    same_opponents = player.run_against == _opponents(saved, seat)
    return Standing(
        points_at_start=at_start,
        points=player.points,
        game_in_run=player.run_length + 1 if same_opponents else 1,
        won_today=ledger.tally(connection, player.id, "today", now.site_day).won,
        walked_out=saved.game.seats[seat].walked_out,
    )


def _opponents(saved: SavedGame, seat: int) -> str:
    others = (one.player_id or "" for number, one in enumerate(saved.sitters) if number != seat)
    return " ".join(sorted(others))
