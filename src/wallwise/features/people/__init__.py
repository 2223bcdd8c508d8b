"""Players as others see them."""

from wallwise.node.feature import Feature

FEATURE = Feature("people")
