"""Telling the site's own pages from another site's, which would bring the player's cookie along."""

from starlette.datastructures import Headers
from starlette.types import Scope

USUAL_PORTS = {"http": ":80", "https": ":443"}


def is_foreign(scope: Scope) -> bool:
    """Programs send neither header. Browsers send Sec-Fetch-Site only to HTTPS and localhost."""
    headers = Headers(scope=scope)
    site, origin = headers.get("sec-fetch-site"), headers.get("origin")
    if site in ("same-origin", "none"):
        return False
    if scope.get("method") in ("GET", "HEAD") and headers.get("sec-fetch-mode") == "navigate":
        return False  # a link
    if site:
        return True
    return origin is not None and not _names_this_site(origin, headers.get("host", ""), scope)


def _names_this_site(origin: str, host: str, scope: Scope) -> bool:
    scheme, _, authority = origin.lower().partition("://")
    # An HTTPS page may seem to call over HTTP, through a proxy that is not trusted.
    if scheme not in USUAL_PORTS or (scheme == "http" and scope["scheme"] in ("https", "wss")):
        return False
    port = USUAL_PORTS[scheme]
    return authority.removesuffix(port) == host.lower().removesuffix(port)
