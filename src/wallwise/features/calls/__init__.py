"""Calls: word that a player is wanted somewhere. Later features make, show and push them."""

from functools import partial

from wallwise.features.calls import actions, api, views
from wallwise.node.expiry import in_batches
from wallwise.node.feature import Duty, Feature
from wallwise.node.node import Node


def _duties(node: Node) -> list[Duty]:
    return [Duty(5, partial(actions.remind_if_due, node)), in_batches(node, actions.forget_old)]


FEATURE = Feature("calls", routers=[api.router], duties=_duties, export=views.export)
