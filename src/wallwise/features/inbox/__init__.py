"""What waits for a player, on every page: challenges, rooms, unfinished games and calls."""

from functools import partial

from wallwise.features.inbox import actions, api
from wallwise.node.feature import Duty, Feature
from wallwise.node.node import Node


def _duties(node: Node) -> list[Duty]:
    return [Duty(actions.REREAD_SECONDS, partial(actions.reread, node))]


FEATURE = Feature("inbox", routers=[api.router], duties=_duties, read_topics=actions.read_topics)
