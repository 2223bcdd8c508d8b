"""The Lights board and the screen that any level is played on, with the rules and tutorial."""

from wallwise.features.lights import actions, pages
from wallwise.node.feature import Feature

FEATURE = Feature("lights", routers=[pages.router], export=actions.export)
