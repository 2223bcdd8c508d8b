"""The Lights levels that people have published."""

from wallwise.node.feature import Feature

FEATURE = Feature("gallery")
