"""The journey: Lights levels in chapters, with a map."""

from wallwise.node.feature import Feature

FEATURE = Feature("journey")
