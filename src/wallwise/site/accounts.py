"""Guests and their tokens."""

import hashlib
import secrets

from wallwise.site.ids import new_id
from wallwise.site.now import Now
from wallwise.store import Connection, players
from wallwise.store.players import Player


def create_guest(connection: Connection, now: Now, bot: bool = False) -> tuple[Player, str]:
    """A new player and their token."""
    name = f"Guest {secrets.randbelow(10**6):06}"
    if players.by_name(connection, name.casefold()):
        return create_guest(connection, now, bot)
    player = Player(new_id(), name, name.casefold(), bot, now.ms)
    players.add(connection, player)
    token = secrets.token_urlsafe(32)
    players.add_token(connection, player.id, _hashed(token), now.ms)
    return player, token


def identify(connection: Connection, _now: Now, token: str) -> Player | None:
    return players.by_token(connection, _hashed(token))


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
