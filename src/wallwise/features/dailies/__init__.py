"""The Lights daily: one level for everybody each day, with a streak of its own."""

from wallwise.features.dailies import actions, api, making, pages, views
from wallwise.node.feature import Feature

FEATURE = Feature(
    "dailies",
    routers=[api.router, pages.router],
    duties=making.duties,
    export=views.export,
    keeps=actions.keeps,
)
