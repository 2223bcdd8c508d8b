"""Who may have the engine's help, and the jobs that give it in a search process."""

from wallwise.db import Connection
from wallwise.features.games.actions import find, own_seat
from wallwise.features.games.fair_play import check_fair
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.saved_game import SavedGame
from wallwise.walls import IllegalMove, Position, best_move
from wallwise.walls.engine.review import Step, review
from wallwise.walls.record import Record
from wallwise.words import tr

HINT_NODES = 300_000
PIECE_PLIES = 6
"""A review takes turns with other searches after each piece."""


def game_to_help(connection: Connection, now: Now, game_id: str, player_id: str) -> SavedGame:
    """A game in which the player may have a hint, or the routes."""
    saved = _unless_live_and_guarded(find(connection, now, game_id))
    own_seat(saved, player_id)
    if not saved.terms.help_allowed:
        message = tr("Hints and routes are for games against the AI or on one device.")
        raise Refusal("no_hint", message)
    check_fair(connection, now, player_id, [saved.game.record.position])
    return saved


def game_to_hint(
    connection: Connection, now: Now, game_id: str, player_id: str, ply: int
) -> SavedGame:
    saved = game_to_help(connection, now, game_id, player_id)
    saved.game.check_may_move(own_seat(saved, player_id), ply)
    return saved


def finished_game(connection: Connection, now: Now, game_id: str) -> SavedGame:
    saved = _unless_live_and_guarded(find(connection, now, game_id))
    if not saved.game.over:
        raise Refusal("not_finished", tr("A game can be reviewed once it has ended."))
    return saved


def piece_to_review(
    connection: Connection, now: Now, player_id: str | None, record: Record, first: int
) -> range:
    """The plies of the piece that begins at `first`."""
    if first > record.ply:
        raise Refusal("invalid", f"first: this game has plies 0 to {record.ply}.")
    plies = range(first, min(first + PIECE_PLIES, record.ply + 1))
    # A step's better move is for the position before it, so that one is checked too.
    check_fair(connection, now, player_id, record.positions()[max(first - 1, 0) : plies.stop])
    return plies


def played(position: Position, move: str) -> Position:
    """The position after a move and the passes that it forces."""
    try:
        return Record(position, (), position).play(move).position
    except IllegalMove as illegal:
        raise Refusal("illegal_move", str(illegal)) from illegal


def hint(record: Record) -> str:
    return best_move(record.position, nodes=HINT_NODES, seed=0, history=record.positions()[:-1])


def review_piece(record: Record, plies: range) -> list[Step]:
    return list(review(record, plies=plies))


def _unless_live_and_guarded(saved: SavedGame) -> SavedGame:
    if saved.terms.guarded and not saved.game.over:
        message = tr("This game cannot be analysed while it is being played.")
        raise Refusal("no_analysis", message)
    return saved
