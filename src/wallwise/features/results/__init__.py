"""How players did on Lights levels, wherever they met them."""

from wallwise.features.results import actions, api
from wallwise.node.expiry import in_batches
from wallwise.node.feature import Feature

FEATURE = Feature(
    "results",
    routers=[api.router],
    duties=lambda node: [in_batches(node, actions.forget_old_help)],
    export=actions.export,
    keeps=actions.keeps,
    on_sign_in=actions.take_along,
)
