"""The Lights levels that people have published."""

from wallwise.features.gallery import actions, api, pages, personal, plays
from wallwise.node.feature import Feature

FEATURE = Feature(
    "gallery",
    routers=[api.router, pages.router],
    export=personal.export,
    erase=personal.erase,
    keeps=personal.keeps,
    linked_level=actions.linked_level,
    on_sign_in=personal.take_along,
    on_attempt=plays.count,
)
