"""Proved puzzles of Walls: a trainer, and a daily one."""

from wallwise.node.feature import Feature

FEATURE = Feature("tactics")
