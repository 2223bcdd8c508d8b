"""Guests, accounts, and the tokens that stand for them."""

import hashlib
import secrets

from wallwise.arena.errors import Refusal
from wallwise.arena.names import checked_name, name_key
from wallwise.site import games, seating
from wallwise.site.ids import new_id
from wallwise.site.now import Now
from wallwise.store import Connection, history, players, rooms
from wallwise.store.players import Player


def create_guest(
    connection: Connection, now: Now, bot: bool = False, zone: str | None = None
) -> tuple[Player, str]:
    """A new player and their token."""
    name = f"{'Bot' if bot else 'Guest'} {secrets.randbelow(10**7):07}"
    if players.by_name(connection, name_key(name)):
        return create_guest(connection, now, bot, zone)
    player = Player(new_id(), name, name_key(name), bot, now.ms, now.ms, zone)
    players.add(connection, player)
    return player, issue_token(connection, now, player.id)


def issue_token(connection: Connection, now: Now, player_id: str) -> str:
    _unless_banned(players.by_id(connection, player_id))
    token = secrets.token_urlsafe(32)
    players.add_token(connection, player_id, _hashed(token), now.ms)
    return token


def identify(connection: Connection, _now: Now, token: str) -> Player | None:
    return _unless_banned(players.by_token(connection, _hashed(token)))


def find(connection: Connection, _now: Now, player_id: str) -> Player:
    player = players.by_id(connection, player_id)
    if player is None:
        raise Refusal("no_token", "That player has been deleted.")
    return player


def named(connection: Connection, _now: Now, name: str) -> Player | None:
    return players.by_name(connection, name_key(name)) if "\0" not in name else None


def rename(connection: Connection, _now: Now, player_id: str, typed: str) -> None:
    name = checked_name(typed)
    holder = players.by_name(connection, name_key(name))
    if holder and holder.id != player_id:
        raise Refusal("name_taken", "Someone already has that name.")
    players.update(connection, player_id, name=name, name_key=name_key(name))


def sign_up(
    connection: Connection, now: Now, player_id: str, name: str, password_hash: str
) -> None:
    if find(connection, now, player_id).password_hash:
        raise Refusal("has_account", "You already have an account.")
    rename(connection, now, player_id, name)
    players.update(connection, player_id, password_hash=password_hash)


def set_password(
    connection: Connection, _now: Now, player_id: str, password_hash: str, keep_token: str = ""
) -> None:
    """Signs out every other device, since whoever knew the old password may be on one."""
    players.update(connection, player_id, password_hash=password_hash)
    players.delete_tokens(connection, player_id, besides=_hashed(keep_token))


def sign_out(connection: Connection, _now: Now, token: str) -> None:
    players.delete_token(connection, _hashed(token))


def walk_out(connection: Connection, now: Now, player_id: str) -> None:
    """Leave every online game and room."""
    if game_id := seating.live_online_game(connection, player_id):
        games.resign(connection, now, game_id, player_id)
    for room in rooms.waiting_for(connection, player_id):
        seating.give_up_place(connection, room, player_id)


def delete(connection: Connection, now: Now, player_id: str) -> None:
    walk_out(connection, now, player_id)
    history.delete_local_games(connection, player_id)
    players.delete(connection, player_id)


def _unless_banned(player: Player | None) -> Player | None:
    if player and player.banned:
        raise Refusal("banned", "The host of this site has banned you.")
    return player


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
