"""What a host does: looking after players, backups, health and metrics."""

from wallwise.features.host import api
from wallwise.node.feature import Feature

FEATURE = Feature("host", routers=[api.router])
