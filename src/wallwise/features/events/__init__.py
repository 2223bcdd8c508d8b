"""Tournaments from one code: Swiss, arena and the Lights race."""

from functools import partial

from wallwise.features.events import api, personal, results, rounds, socket, ticking
from wallwise.features.events.pages import entrant, organiser
from wallwise.features.events.pages import race as race_page
from wallwise.features.events.race import actions as race
from wallwise.features.events.race import api as race_api
from wallwise.node.feature import Duty, Feature
from wallwise.node.node import Node


def _duties(node: Node) -> list[Duty]:
    return [Duty(1, partial(ticking.tick, node)), Duty(0.1, socket.Announcer(node).tell_changes)]


FEATURE = Feature(
    "events",
    routers=[
        socket.router,
        api.router,
        race_api.router,
        organiser.router,
        entrant.router,
        race_page.router,
    ],
    duties=_duties,
    warm_up=rounds.load_pairing,
    export=personal.export,
    erase=personal.erase,
    keeps=personal.keeps,
    withholds=race.withholds,
    on_walk_out=personal.walk_out,
    on_game_end=results.count,
    on_outage=ticking.excuse,
)
