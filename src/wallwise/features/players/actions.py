"""Guests, accounts, and the tokens that stand for them."""

import hashlib
import secrets

from wallwise.db import Connection
from wallwise.db.locks import Lockable, lock, narrow
from wallwise.features.players import store
from wallwise.features.players.naming import allowed_name
from wallwise.node.ids import new_id
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.look_alikes import look_of
from wallwise.play.names import looks_of, name_key, plain_name
from wallwise.play.player import Player, SignIn
from wallwise.words import tr

SIGNED_OUT = tr("You were signed out.")


@narrow
def create_guest(
    connection: Connection, now: Now, bot: bool = False, zone: str | None = None
) -> tuple[Player, str]:
    """A new player and their token. A unique index catches two who draw one name at once."""
    name = f"{'Bot' if bot else 'Guest'} {secrets.randbelow(10**7):07}"
    if store.by_name(connection, name_key(name)):
        return create_guest(connection, now, bot, zone)
    player = Player(new_id(), name, name_key(name), bot, now.ms, now.ms, zone)
    store.add(connection, player._replace(name_look=look_of(name)))
    return player, _new_token(connection, now, player.id)


def issue_token(connection: Connection, now: Now, verified: Player) -> str:
    """Checking a password takes a while, during which it may have been changed."""
    player = store.by_id(connection, verified.id)
    if player is None or player.password_hash != verified.password_hash:
        raise Refusal("wrong_password", tr("No account has that name and password."))
    check_not_banned(player)
    return _new_token(connection, now, player.id)


def sign_in(connection: Connection, now: Now, verified: Player, old_token: str) -> str:
    """A new token. The features hear of a guest whose old one it replaces."""
    token = issue_token(connection, now, verified)
    leaving = identify(connection, now, old_token)
    if leaving and leaving.password_hash is None and not leaving.banned:
        for feature in now.features:
            feature.on_sign_in(connection, now, leaving, verified)
    return token


def identify(connection: Connection, _now: Now, token: str) -> Player | None:
    return store.by_token(connection, hashed(token))


def confirm(connection: Connection, _now: Now, sign_in: SignIn) -> Player:
    """The player as they are now, unless their token was revoked since it was read."""
    lock(connection, Lockable.PLAYER, sign_in.player.id)
    player = store.by_token(connection, sign_in.token_hash)
    if player is None:
        raise Refusal("no_token", SIGNED_OUT)
    if not sign_in.player.banned:  # else the call is one that is open to the banned
        check_not_banned(player)
    return player


def check_is_meant(player: Player | None, meant: str | None) -> None:
    if player and meant and meant != player.id:
        raise Refusal("other_player", tr("Somebody else has signed in on this browser."))


def check_not_banned(player: Player) -> None:
    if player.banned:
        raise Refusal("banned", tr("The host of this site has banned you."))


def find(connection: Connection, _now: Now, player_id: str) -> Player:
    player = store.by_id(connection, player_id)
    if player is None:
        raise Refusal("no_token", SIGNED_OUT)
    return player


def named(connection: Connection, _now: Now, name: str) -> Player | None:
    return store.by_name(connection, name_key(name)) if "\0" not in name else None


def rename(connection: Connection, now: Now, player_id: str, typed: str) -> None:
    player = find(connection, now, player_id)
    if player.name_locked and typed != player.name:
        raise Refusal("name_locked", tr("The host of this site has locked your name."))
    set_name(connection, player, typed)


def set_name(connection: Connection, player: Player, typed: str) -> None:
    if typed == player.name:
        return  # it may date from before today's rules
    name = allowed_name(typed)
    holder = store.by_name(connection, name_key(name))
    if holder and holder.id != player.id:
        raise Refusal("name_taken", tr("Someone already has that name."))
    if set(store.with_looks(connection, looks_of(name))) - {player.id}:
        raise Refusal("name_taken", tr("Someone already has a name that looks like that."))
    forms = {"name_key": name_key(name), "name_look": look_of(name), "name_plain": plain_name(name)}
    store.update(connection, player.id, name=name, **forms)


def sign_up(
    connection: Connection, now: Now, player_id: str, name: str, password_hash: str
) -> None:
    if find(connection, now, player_id).password_hash:
        raise Refusal("has_account", tr("You already have an account."))
    rename(connection, now, player_id, name)
    store.update(connection, player_id, password_hash=password_hash)


def change_password(connection: Connection, now: Now, verified: SignIn, password_hash: str) -> None:
    player = find(connection, now, verified.player.id)
    if player.password_hash != verified.player.password_hash:
        raise Refusal("wrong_password", tr("That is not your current password."))
    set_password(connection, now, player.id, password_hash, verified.token_hash)


def set_password(
    connection: Connection, _now: Now, player_id: str, password_hash: str, kept_token_hash: str = ""
) -> None:
    """Signs out every other device, since whoever knew the old password may be on one."""
    store.update(connection, player_id, password_hash=password_hash)
    store.delete_tokens(connection, player_id, besides=kept_token_hash)


def sign_out(connection: Connection, now: Now, token: str, meant: str | None = None) -> None:
    check_is_meant(identify(connection, now, token), meant)
    store.delete_token(connection, hashed(token))


def walk_out(connection: Connection, now: Now, player: Player) -> None:
    for feature in now.features:
        feature.on_walk_out(connection, now, player)


def delete(connection: Connection, now: Now, player_id: str) -> None:
    player = find(connection, now, player_id)
    walk_out(connection, now, player)
    for feature in reversed(now.features):
        feature.erase(connection, now, player)


def erase(connection: Connection, _now: Now, player: Player) -> None:
    store.delete(connection, player.id)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _new_token(connection: Connection, now: Now, player_id: str) -> str:
    token = secrets.token_urlsafe(32)
    store.add_token(connection, player_id, hashed(token), now.ms)
    return token
