"""Walls in a dozen tiny boards, and which lessons of either game a player has done."""

from wallwise.features.lessons import actions, api, pages
from wallwise.node.feature import Feature

FEATURE = Feature(
    "lessons",
    routers=[api.router, pages.router],
    export=actions.export,
    keeps=actions.keeps,
    on_sign_in=actions.take_along,
)
