"""Web Push."""

from wallwise.node.feature import Feature

FEATURE = Feature("push")
