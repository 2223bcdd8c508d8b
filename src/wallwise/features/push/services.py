"""The only addresses that the site posts to. Pure: nothing here looks up a name or connects.

An address comes from a visitor, and URL parsers disagree about odd ones. So none is parsed: it
must be spelled in the one plain way that all of them read alike.
"""

import re
from collections.abc import Collection

KNOWN_SERVICES = {
    "Google": r"fcm\.googleapis\.com|jmt17\.google\.com",
    "Mozilla": r"updates\.push\.services\.mozilla\.com",
    "Apple": r"([a-z0-9-]+\.)+push\.apple\.com",
    "Microsoft": r"([a-z0-9-]+\.)+notify\.windows\.com",
}
"""The hosts of each. Chromium's own builds use Google's second one."""

_PLAIN = re.compile(r"(?P<origin>https?://[a-z0-9.-]+(:[0-9]+)?)/[\w.~:/?=&%+!$*,;-]*", re.ASCII)


def origin_of(endpoint: str) -> str | None:
    plain = _PLAIN.fullmatch(endpoint)
    return plain["origin"] if plain else None


def service_of(endpoint: str, added_origins: Collection[str]) -> str | None:
    """The name of the push service at this address, or None if the site must not post there."""
    origin = origin_of(endpoint)
    if origin is None or origin in added_origins:
        return origin
    known = KNOWN_SERVICES.items()
    return next((name for name, hosts in known if re.fullmatch(f"https://({hosts})", origin)), None)
