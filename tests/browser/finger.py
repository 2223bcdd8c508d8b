"""Real touches that carry their own times, so a busy machine cannot change what they mean."""

import time
from functools import cached_property

AT_LEISURE_S = 1.0
DOUBLE_TAP_S = 0.15


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, page):
        self._page = page
        self._time = 0
        self._point = None

    @cached_property
    def _session(self):
        return self._page.context.new_cdp_session(self._page)

    def tap(self, target):
        """Taps a point or a locator, as one who has had time to look at it."""
        self.drag(target if isinstance(target, tuple) else middle(target))

    def tap_again(self):
        """The second half of a double tap, a little beside the first."""
        x, y = self._point
        self._time += DOUBLE_TAP_S
        self._touch([(x + 3, y - 2)])

    def drag(self, *points):
        self._time = max(time.time(), self._time + AT_LEISURE_S)
        self._touch(points)

    def _touch(self, points):
        for index, (x, y) in enumerate(points):
            self._send("touchMove" if index else "touchStart", [{"x": x, "y": y}])
        self._send("touchEnd", [])
        self._point = points[-1]

    def _send(self, kind, points):
        event = {"type": kind, "touchPoints": points, "timestamp": self._time}
        self._session.send("Input.dispatchTouchEvent", event)
