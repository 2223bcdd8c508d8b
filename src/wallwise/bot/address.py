"""A site's address, from what people type or paste."""

import re
from urllib.parse import urlsplit

from wallwise.bot.errors import Failure

USUAL_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-f]*:[0-9a-f:.]+")
_NEARBY = re.compile(r"[0-9.]+|[^.]+|.*:.*|.*\.(local|localhost|lan|internal|home\.arpa)")


def origin_of(typed: str) -> str:
    """Scheme, host and port, in one spelling. Without a scheme, a public name gets HTTPS."""
    text = typed.strip()
    refusal = Failure(f"{typed!r} is not a site's address, such as http://127.0.0.1:8000.")
    try:
        parts = urlsplit(text if re.match(r"\w*://", text) else f"//{text}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise refusal from None
    plain = port != USUAL_PORTS["https"] and (port or _NEARBY.fullmatch(host))
    scheme = parts.scheme or ("http" if plain else "https")
    if scheme not in USUAL_PORTS or not _HOST.fullmatch(host):
        raise refusal
    if parts.username is not None:
        raise Failure("A site's address holds no name or password.")
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}" + ("" if port in (None, USUAL_PORTS[scheme]) else f":{port}")
