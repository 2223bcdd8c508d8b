"""What a host does: looking after players, backups, health and metrics."""

from wallwise.features.host import actions, api, monitoring, pages, views
from wallwise.node.feature import Feature

FEATURE = Feature(
    "host",
    routers=[api.router, api.link_router, monitoring.router, pages.router],
    describe=views.describe,
    export=views.export,
    erase=actions.erase,
)
