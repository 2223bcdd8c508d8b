"""The Lights daily: one level for everybody each day, with a streak of its own."""

from wallwise.features.dailies import actions, api, pages, views
from wallwise.node.feature import Feature

FEATURE = Feature(
    "dailies", routers=[api.router, pages.router], export=views.export, keeps=actions.keeps
)
