"""One-time links by which a player who has lost their password chooses a new one."""

import secrets

from wallwise.db import Connection
from wallwise.features.host import actions, store
from wallwise.features.players import actions as accounts
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.play.seat import DAY_MS
from wallwise.words import tr

LIFE_MS = DAY_MS


def give(connection: Connection, now: Now, player_id: str, by: str) -> str:
    """The link's token. It takes the place of an earlier one, and changes nothing until used."""
    player = actions.subject(connection, now, player_id, by)
    if player.banned:
        raise Refusal("is_banned", tr("That player is banned, and could not sign in."))
    token = secrets.token_urlsafe(32)
    link = store.Link(player.id, by, accounts.hashed(token), _password_of(player), now.ms + LIFE_MS)
    store.put_link(connection, link)
    store.log(connection, now.ms, "give_link", by, player.id)
    return token


def holder(connection: Connection, now: Now, token: str) -> Player:
    return accounts.find(connection, now, _valid(connection, now, token).player_id)


def use(connection: Connection, now: Now, token: str, password_hash: str) -> Player:
    link = _valid(connection, now, token)
    store.delete_link(connection, link.player_id)
    accounts.set_password(connection, now, link.player_id, password_hash)
    store.log(connection, now.ms, "use_link", link.host_id, link.player_id)
    return accounts.find(connection, now, link.player_id)


def _valid(connection: Connection, now: Now, token: str) -> store.Link:
    link = store.find_link(connection, hash=accounts.hashed(token))
    if (
        link is None
        or link.expires_at <= now.ms
        or link.replaces != _password_of(accounts.find(connection, now, link.player_id))
    ):
        message = tr("This link is used up, out of date or cut off. Ask the host for a new one.")
        raise Refusal("bad_link", message)
    return link


def _password_of(player: Player) -> str:
    """Differs once a password is set, in whichever way."""
    return accounts.hashed(player.password_hash or "")
