"""The Walls streak: days in a row with a game against a person."""

from wallwise.features.streaks import actions, api
from wallwise.node.feature import Feature
from wallwise.play.streak import LOOKS, RESTORE_DAYS
from wallwise.web.rendering import share_figures

share_figures("streaks", looks=LOOKS, restore_days=RESTORE_DAYS)

FEATURE = Feature(
    "streaks",
    routers=[api.router],
    describe=api.describe,
    export=api.export,
    keeps=actions.keeps,
    on_zone_change=actions.move_to_zone,
    on_move_by_the_day=actions.feed_by_the_day,
    on_game_end=actions.feed,
)
