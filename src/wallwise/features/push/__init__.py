"""Web Push: calls that reach a player with the site closed, and calls to live games."""

from wallwise.features.push import api, outbox, subscribing
from wallwise.features.push.sending import Sender
from wallwise.features.push.wanted import WAITED_MS
from wallwise.node.feature import Duty, Feature
from wallwise.node.node import Node
from wallwise.walls import MODES
from wallwise.web.rendering import share_figures

share_figures("push", modes=MODES, waited_seconds=WAITED_MS // 1000)


def _duties(node: Node) -> list[Duty]:
    return [Duty(1, Sender(node).send_all_due)]


FEATURE = Feature(
    "push",
    routers=[api.router],
    duties=_duties,
    export=api.export,
    keeps=subscribing.keeps,
    on_socket_close=outbox.note_page_left,
    on_outage=outbox.excuse,
)
