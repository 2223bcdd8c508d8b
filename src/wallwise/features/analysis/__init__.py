"""The analysis board: any position of Walls, set up by hand."""

from wallwise.features.analysis import api, pages
from wallwise.node.feature import Feature

FEATURE = Feature("analysis", routers=[api.router, pages.router])
