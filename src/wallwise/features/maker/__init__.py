"""The Level Maker."""

from wallwise.features.maker import api, pages
from wallwise.node.feature import Feature

FEATURE = Feature("maker", routers=[api.router, pages.router], large_bodies=["/api/lights/read"])
