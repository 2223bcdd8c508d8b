"""Finding somebody to play: rooms, offers, challenges, quick play, the lobby and rematches."""

from functools import partial

from wallwise.features.rooms import actions, api, pages, presence, sockets, views
from wallwise.features.rooms.challenges import api as challenges_api
from wallwise.node.expiry import in_batches
from wallwise.node.feature import Duty, Feature
from wallwise.node.node import Node


def _duties(node: Node) -> list[Duty]:
    return [
        Duty(1, partial(actions.sweep_if_needed, node)),
        Duty(1, partial(presence.reread, node)),
        in_batches(node, presence.forget_closed),
    ]


FEATURE = Feature(
    "rooms",
    routers=[sockets.router, api.router, challenges_api.router, pages.router],
    duties=_duties,
    read_topics=presence.read_topics,
    describe=views.describe,
    export=views.export,
    erase=presence.erase,
    keeps=presence.keeps,
    on_walk_out=presence.walk_out,
    on_game_end=presence.note_game_end,
    on_socket_open=presence.arrive,
    on_socket_close=presence.depart,
    on_outage=presence.excuse,
)
