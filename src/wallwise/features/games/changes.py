"""What a game's socket sends: the whole game, or only what a move changed in it."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal

from pydantic_core import to_json
from typing_extensions import TypedDict

from wallwise.features.games.columns import spelled
from wallwise.features.games.views import LastMoveView, game_view, move_view
from wallwise.play.game import Game
from wallwise.play.points import TARIFFS
from wallwise.play.saved_game import SavedGame
from wallwise.play.seat import Millis
from wallwise.web.languages import current_language


class Change(TypedDict):
    """It follows the view of the version before. `table/change.js` puts the two together."""

    type: Literal["change"]
    version: int
    added: Sequence[str]
    """To `moves`."""
    banks_ms: list[Millis | None]
    """Each seat's `bank_ms`."""
    position: str
    ply: int
    turn: int
    legal: Sequence[str]
    """Empty for all but the player whose turn it is."""
    recent_moves: list[LastMoveView]
    """The last of them is `last_move`."""
    move_ms: Millis | None
    clock_starts_ms: Millis


def encoded(shown: SavedGame | None, saved: SavedGame, viewer_id: str | None, now: Millis) -> bytes:
    """For a viewer who holds `shown`. Without that, it is always the whole game."""
    if shown and _only_moved(shown, saved):
        to_move = viewer_id is not None and saved.occupants[saved.game.turn].player_id == viewer_id
        change = _LAST.shared(
            saved, now, shown.version, lambda: to_json(_change(shown, saved, now))
        )
        legal = to_json(saved.game.record.position.legal_moves()) if to_move else b"[]"
        return change.replace(b'"legal":[]', b'"legal":' + legal, 1)
    reader = (current_language().tag, *saved.seats_of(viewer_id))
    return _LAST.shared(
        saved, now, reader, lambda: to_json({"type": "game", **game_view(saved, viewer_id, now)})
    )


class _LastEncoded:
    """A game's viewers are told one after another, so many of them need the very same bytes."""

    def __init__(self) -> None:
        self._saved: SavedGame | None = None
        self._now = 0
        self._texts: dict[Hashable, bytes] = {}

    def shared(
        self, saved: SavedGame, now: Millis, key: Hashable, encode: Callable[[], bytes]
    ) -> bytes:
        if saved is not self._saved or now != self._now:
            self._saved, self._now, self._texts = saved, now, {}
        if key not in self._texts:
            self._texts[key] = encode()
        return self._texts[key]


_LAST = _LastEncoded()


def _change(shown: SavedGame, saved: SavedGame, now: Millis) -> Change:
    game = saved.game
    entries = game.record.entries
    return {
        "type": "change",
        "version": saved.version,
        "added": entries[shown.game.record.ply :],
        "banks_ms": [game.bank_left(seat, now) for seat in range(len(game.seats))],
        "position": spelled(game.record.position),
        "ply": len(entries),
        "turn": game.turn,
        "legal": (),
        "recent_moves": [move_view(move) for move in game.last_round],
        "move_ms": game.move_time_left(now),
        "clock_starts_ms": game.clock_starts_in(now),
    }


def _only_moved(shown: SavedGame, saved: SavedGame) -> bool:
    """Whether the two views differ in nothing but what a `Change` holds."""
    before, after, terms = shown.game, saved.game, saved.terms
    if saved.version != shown.version + 1 or after.record.ply <= before.record.ply:
        return False
    if after.result or terms.one_device or saved.occupants != shown.occupants:
        return False
    for was, seat in zip(before.seats, after.seats, strict=True):
        if was.out != seat.out or was.away or seat.away:
            return False
        if terms.help_allowed and was.moved != seat.moved:  # now they can undo
            return False
    return not (terms.scores and _begins_to_score(before, after))


def _begins_to_score(before: Game, after: Game) -> bool:
    """From then on, resigning costs points."""
    seats = len(after.seats)
    fewest = TARIFFS[seats].fewest_moves
    early = before.record.ply <= seats * (fewest + 1)  # every round has a move
    return early and before.record.move_count < fewest <= after.record.move_count
