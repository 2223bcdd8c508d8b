"""An event, its entrants and its pairings, as the site keeps them."""

from typing import Literal, NamedTuple

from wallwise.play.player import Player
from wallwise.play.seat import DAY_MS, Millis
from wallwise.play.standings import Meeting

Format = Literal["swiss", "arena", "lights"]
State = Literal["waiting", "running", "over"]
PauseReason = Literal["left", "organiser", "first_move", "early_resign"]

LAPSE_MS = 30 * DAY_MS
"""How long an event waits for its start, and a Swiss for its next round."""
BETWEEN_ROUNDS_MS = 20_000


class Event(NamedTuple):
    code: str
    format: Format
    title: str
    organiser_id: str | None
    created_at: Millis
    mode: str | None = None
    rounds: int | None = None
    minutes: int | None = None
    move_seconds: int | None = None
    bank_seconds: int | None = None
    levels: int | None = None
    listed: bool = False
    auto: bool = False
    open: bool = True
    version: int = 1
    """Rises with every change that a page shows."""
    state: State = "waiting"
    round: int = 0
    started_at: Millis | None = None
    ends_at: Millis | None = None
    """When it is over, unless something happens first."""
    next_round_at: Millis | None = None
    up_at: Millis | None = None
    """While a timed event runs, when the site was last known to be up."""

    @property
    def over(self) -> bool:
        return self.state == "over"

    def run_by(self, player: Player | None) -> bool:
        return player is not None and (player.host or player.id == self.organiser_id)


class Entrant(NamedTuple):
    number: int
    player_id: str | None
    name: str | None
    """None once the player is deleted."""
    free_at: Millis
    """From when they wait for an opponent."""
    name_locked: bool = False
    pause_reason: PauseReason | None = None
    removed: bool = False
    in_other_game: bool = False
    """As of the last pairing."""

    @property
    def active(self) -> bool:
        return self.pause_reason is None and not self.removed


class Pairing(NamedTuple):
    number: int
    game_id: str | None
    """None for a bye."""
    meeting: Meeting
