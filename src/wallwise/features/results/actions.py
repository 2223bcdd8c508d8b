"""Results: a walk earns stars, and a player's best on each board is kept."""

from collections.abc import Collection
from typing import NamedTuple

from wallwise.db import Connection
from wallwise.features.players import store as players_store
from wallwise.features.players.actions import identify
from wallwise.features.results import store
from wallwise.features.results.store import HelpTaken, Result
from wallwise.lights import InvalidMoves, Level, replay
from wallwise.node import limits
from wallwise.node.feature import Attempt
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.play.seat import DAY_MS, Millis
from wallwise.words import tr

HELP_COUNTS_MS = DAY_MS
MOST_STARS = 3


class Help(NamedTuple):
    hint: bool = False
    solution: bool = False

    def plus(self, other: "Help") -> "Help":
        return Help(self.hint or other.hint, self.solution or other.solution)


class Finish(NamedTuple):
    """A walk that led out, and the help before it. `par` is None unless the site has proved it."""

    board: str
    moves: int
    par: int | None
    help: Help = Help()
    waited_ms: Millis = 0
    """How long ago it was made, such as offline."""

    @property
    def stars(self) -> int:
        if any(self.help):
            return 1
        return MOST_STARS if self.moves == self.par else 2


def checked_solution(level: Level, moves: str) -> str:
    try:
        walk = replay(level, moves)
    except InvalidMoves as error:
        problem = tr("Those moves cannot be played: {problem}.", problem=str(error))
        raise Refusal("not_a_solution", problem) from error
    if not walk.escaped:
        raise Refusal("not_a_solution", tr("Those moves do not leave by the gate."))
    return walk.moves


def begin(connection: Connection, now: Now, player_id: str, board: str) -> None:
    _tell_features(connection, now, Attempt(player_id, board))


def record(connection: Connection, now: Now, player_id: str, finish: Finish) -> Result:
    """Returns the player's best on that board."""
    result = Result(finish.board, finish.stars, finish.moves, now.ms)
    kept = _keep_better(connection, now, player_id, [result])[finish.board]
    if any(finish.help):
        taken = HelpTaken(finish.board, *finish.help, now.ms - finish.waited_ms)
        _learn_of_help(connection, now, player_id, taken)
    _tell_features(connection, now, Attempt(player_id, finish.board, finish.moves, finish.stars))
    return kept


def take_along(connection: Connection, now: Now, guest: Player, account: Player) -> None:
    _keep_better(connection, now, account.id, store.results(connection, guest.id).values())
    for taken in store.help_taken(connection, guest.id):
        _learn_of_help(connection, now, account.id, taken)


def best(
    connection: Connection, _now: Now, player_id: str | None, boards: Collection[str]
) -> dict[str, Result]:
    return store.results(connection, player_id, boards) if player_id else {}


def counted_help(
    connection: Connection, now: Now, player_id: str, board: str, waited_ms: Millis = 0
) -> Help:
    """A walk that waited to be sent is not spoiled by help that was taken meanwhile."""
    for taken in store.help_taken(connection, player_id, board):
        if waited_ms <= max(now.ms - taken.at, 0) < HELP_COUNTS_MS:
            return Help(taken.hint, taken.solution)
    return Help()


def count_help(connection: Connection, now: Now, token: str, board: str, given: Help) -> None:
    """The site has given help to the token's player, if it has one."""
    if player := identify(connection, now, token):
        total = given.plus(counted_help(connection, now, player.id, board))
        store.save_help(connection, player.id, HelpTaken(board, *total, now.ms))


def forget_old_help(connection: Connection, now: Now, most: int) -> int:
    return store.forget_help(connection, now.ms - HELP_COUNTS_MS, most)


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    return {
        "lights_results": [one._asdict() for one in store.results(connection, player.id).values()],
        "lights_help": [one._asdict() for one in store.help_taken(connection, player.id)],
    }


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return players_store.with_rows_in(connection, store.lights_results, player_ids)


def _learn_of_help(connection: Connection, now: Now, player_id: str, taken: HelpTaken) -> None:
    """Help that the site knows of already keeps its own day."""
    is_recent = now.ms - taken.at < HELP_COUNTS_MS
    if is_recent and not any(counted_help(connection, now, player_id, taken.board)):
        store.save_help(connection, player_id, taken)


def _keep_better(
    connection: Connection, now: Now, player_id: str, offered: Collection[Result]
) -> dict[str, Result]:
    """The better has more stars, or as many in fewer moves."""
    kept = store.results(connection, player_id, [result.board for result in offered])
    better = {
        new.board: new
        for new in offered
        if not (old := kept.get(new.board)) or (new.stars, -new.moves) > (old.stars, -old.moves)
    }
    if better:
        store.save_results(connection, player_id, better.values())
        _make_room(connection, now, player_id)
    return kept | better


def _make_room(connection: Connection, now: Now, player_id: str) -> None:
    if (excess := store.count_results(connection, player_id) - limits.RESULTS_PER_PLAYER) > 0:
        shipped = [board for feature in now.features for board in feature.shipped_pars()]
        store.forget_oldest_results(connection, player_id, excess, but=shipped)


def _tell_features(connection: Connection, now: Now, attempt: Attempt) -> None:
    for feature in now.features:
        feature.on_attempt(connection, now, attempt)
