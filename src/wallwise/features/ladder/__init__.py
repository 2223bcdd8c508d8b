"""Points, ranks and leaderboards."""

from wallwise.features.ladder import actions, api, pages
from wallwise.node.expiry import in_batches
from wallwise.node.feature import Feature
from wallwise.play.ranks import RANKS
from wallwise.web.rendering import share_figures

share_figures("ladder", ranks=RANKS)

FEATURE = Feature(
    "ladder",
    routers=[api.router, pages.router],
    duties=lambda node: [in_batches(node, actions.forget_old_tallies)],
    describe=api.describe,
    export=api.export,
    keeps=actions.keeps,
    on_game_end=actions.score,
)
