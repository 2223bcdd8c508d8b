"""Walls in a dozen tiny boards."""

from wallwise.node.feature import Feature

FEATURE = Feature("lessons")
