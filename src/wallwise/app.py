"""The site: its features, in order. One may import those before it, and hears them by hooks."""

import socket

from wallwise.features import (
    dailies,
    games,
    home,
    host,
    ladder,
    lights,
    maker,
    players,
    puzzles,
    review,
    rooms,
    streaks,
)
from wallwise.node.settings import Settings
from wallwise.web import server

FEATURES = (
    players.FEATURE,
    games.FEATURE,
    rooms.FEATURE,
    ladder.FEATURE,
    streaks.FEATURE,
    review.FEATURE,
    lights.FEATURE,
    dailies.FEATURE,
    puzzles.FEATURE,
    maker.FEATURE,
    host.FEATURE,
    home.FEATURE,
)


def serve(settings: Settings) -> None:
    server.serve(settings, FEATURES, _serve_as_worker)


def _serve_as_worker(settings: Settings, listener: socket.socket) -> None:
    server.serve_as_worker(FEATURES, settings, listener)
