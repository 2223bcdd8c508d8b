"""Lights puzzles on demand: generating, opening by code, hints and solutions."""

from wallwise.features.puzzles import api, pages, trials
from wallwise.node.feature import Feature

FEATURE = Feature(
    "puzzles",
    routers=[api.router, pages.router],
    large_bodies=[f"/api/lights/{call}" for call in ("check", "solve", "hint")],
    warm_up=trials.load_solver,
)
