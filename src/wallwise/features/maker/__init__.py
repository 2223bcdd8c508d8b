"""The Level Maker, and the levels that each maker keeps."""

from wallwise.features.maker import actions, api, pages, shelf
from wallwise.node.feature import Feature

FEATURE = Feature(
    "maker",
    routers=[api.router, shelf.router, pages.router],
    large_bodies=["/api/lights/read"],
    export=actions.export,
    keeps=actions.keeps,
    on_sign_in=actions.take_along,
)
