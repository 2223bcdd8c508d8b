"""How players did on Lights levels, wherever they met them."""

from wallwise.node.feature import Feature

FEATURE = Feature("results")
