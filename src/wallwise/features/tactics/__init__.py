"""Proved puzzles of Walls: a trainer, and a daily one."""

from wallwise.features.tactics import actions, api, jobs, mining, pages, views
from wallwise.node.feature import Feature

FEATURE = Feature(
    "tactics",
    routers=[api.router, pages.router],
    duties=mining.duties,
    warm_up=jobs.load_solver,
    export=views.export,
    keeps=actions.keeps,
)
