"""The engine's help with Walls: hints, routes, reviews, and games as text."""

from wallwise.features.review import api, pages
from wallwise.node.feature import Feature

FEATURE = Feature("review", routers=[api.router, pages.router])
