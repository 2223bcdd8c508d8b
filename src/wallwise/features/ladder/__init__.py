"""Points, ranks and leaderboards."""

from functools import partial

from wallwise.features.ladder import actions, api, boards, pages, socket
from wallwise.node.expiry import in_batches
from wallwise.node.feature import Duty, Feature
from wallwise.node.node import Node
from wallwise.play.ranks import RANKS
from wallwise.web.rendering import share_figures

share_figures("ladder", ranks=RANKS)


def _duties(node: Node) -> list[Duty]:
    return [
        Duty(boards.REREAD_SECONDS, partial(boards.reread, node)),
        in_batches(node, actions.forget_old_tallies),
    ]


FEATURE = Feature(
    "ladder",
    routers=[socket.router, api.router, pages.router],
    duties=_duties,
    read_topics=boards.read_topics,
    describe=api.describe,
    export=api.export,
    keeps=actions.keeps,
    on_game_end=actions.score,
)
