"""Tabs that serve one visitor after another.

A new tab starts a renderer, and fetches and compiles every script again, which costs more than
most tests do. So a tab is wiped and used again, if wiping is sure to undo all that was done to it.
"""

import re
from inspect import isfunction

from playwright.sync_api import Error

PATIENCE_MS = 30_000
MOST_SPARE = 6
WIPEABLE = re.compile(
    r"(get_by|expect|wait_for|is|query_selector|eval_on)_.*|locator|evaluate.*|go.*|reload|title"
    r"|content|screenshot|.*cookies|click|dblclick|move|wheel|tap|press|type|insert_text|fill"
    r"|set_viewport_size|emulate_media"
)
"""Any other method of a page, its context, clock, mouse or keyboard is the end of the tab."""
MEDIA = {
    "color_scheme": "light",
    "contrast": "no-preference",
    "forced_colors": "none",
    "media": "screen",
    "reduced_motion": "no-preference",
}
FORGET = "() => { localStorage.clear(); sessionStorage.clear(); window.name = ''; }"


class Tab:
    def __init__(self, browser, options):
        self.options = options
        self.errors = []
        self.context = context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._note_message)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.page = page = context.new_page()
        page.on("framenavigated", self._note_address)
        self._devtools = context.new_cdp_session(page)
        self.wipeable = True
        for part in (page, context, context.clock, page.mouse, page.keyboard):
            for name in dir(type(part)):
                method = isfunction(getattr(type(part), name)) and not name.startswith("_")
                if method and not WIPEABLE.fullmatch(name):
                    setattr(part, name, self._noting_use(getattr(part, name)))

    def leave(self):
        """Ends the visit, and gives the errors in the pages' code."""
        try:
            if self.wipeable and self.context.pages == [self.page]:
                self.page.evaluate("0")  # by its answer, every earlier error has arrived
                errors = list(self.errors)
                self.page.goto("/healthz")
                return errors
        except Error:
            pass
        self.close()
        return self.errors

    def wipe(self):
        """Leaves only the cache of scripts, styles and pictures."""
        self.page.evaluate(FORGET)
        everything = {"origin": self.options["base_url"], "storageTypes": "all"}
        self._devtools.send("Storage.clearDataForOrigin", everything)
        self._devtools.send("Page.resetNavigationHistory")
        self.context.clear_cookies()
        self.page.set_viewport_size(self.options["viewport"])
        self.page.emulate_media(**{name: self.options.get(name, MEDIA[name]) for name in MEDIA})
        self.page.mouse.move(-1, -1)
        self.errors.clear()

    def close(self):
        self.wipeable = False
        self.context.close()

    def _noting_use(self, method):
        def noted(*args, **kwargs):
            self.wipeable = False
            return method(*args, **kwargs)

        return noted

    def _note_address(self, frame):
        if not frame.url.startswith(f"{self.options['base_url']}/"):
            self.wipeable = False

    def _note_message(self, message):
        # Chromium also logs each refused request and closed socket, which tests bring about.
        if message.type == "error" and not message.text.startswith(("Failed to load", "WebSocket")):
            self.errors.append(message.text)


class SpareTabs:
    def __init__(self):
        self._tabs = []

    def take(self, options):
        tab = next((tab for tab in self._tabs if tab.options == options), None)
        if tab:
            self._tabs.remove(tab)
            tab.wipe()
        return tab

    def keep(self, tab):
        self._tabs.insert(0, tab)
        if len(self._tabs) > MOST_SPARE:
            self._tabs.pop().close()
