"""Guests and accounts: who is calling, their names, and their data."""

from functools import partial

from wallwise.features.players import actions, api, expiry, pages, presence, views
from wallwise.features.players.shared_cookies import SharedCookies
from wallwise.node.expiry import ROUND_SECONDS
from wallwise.node.feature import Duty, Feature
from wallwise.node.node import Node


def _duties(node: Node) -> list[Duty]:
    return [
        Duty(1, partial(presence.close_revoked_sockets, node)),
        Duty(ROUND_SECONDS, partial(expiry.expire, node)),
    ]


FEATURE = Feature(
    "players",
    routers=[api.router, pages.router],
    middleware=[SharedCookies],
    duties=_duties,
    export=views.export,
    erase=actions.erase,
    on_socket_close=presence.note_socket,
    on_outage=presence.excuse,
)
