"""The journey: Lights levels in chapters, with a map."""

from wallwise.features.journey import actions, api, pages
from wallwise.node.feature import Feature

FEATURE = Feature(
    "journey",
    routers=[api.router, pages.router],
    shipped_pars=actions.pars,
    linked_level=pages.linked_level,
)
