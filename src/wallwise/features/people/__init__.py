"""Players as others see them: their pages, their scores against each other, and challenging one."""

from wallwise.features.people import actions, api, pages, views
from wallwise.node.feature import Feature

FEATURE = Feature(
    "people",
    routers=[api.router, pages.router],
    export=views.export,
    on_game_end=actions.count_meeting,
)
