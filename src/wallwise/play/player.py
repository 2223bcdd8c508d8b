"""A player, as the site keeps them."""

from typing import NamedTuple

from wallwise.play.seat import Millis


class Player(NamedTuple):
    id: str
    name: str
    name_key: str
    bot: bool
    created_at: Millis
    seen_at: Millis = 0
    time_zone: str | None = None
    password_hash: str | None = None
    points: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    run_against: str = ""
    """The ids of the opponents in the player's current run."""
    run_length: int = 0
    banned: bool = False
    name_look: str = ""
    host: bool = False
    name_locked: bool = False


class SignIn(NamedTuple):
    """A player, and the token by which they came."""

    player: Player
    token_hash: str
