"""The home page, the offline page and the page about the API."""

from wallwise.features.home import api_page, pages
from wallwise.node.feature import Feature

FEATURE = Feature("home", routers=[pages.router, api_page.router])
