"""One push as a request: worded, encrypted, signed and posted. Importing this takes a second."""

import hmac
import json
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from aiohttp import ClientError, ClientSession, ClientTimeout
from pywebpush import WebPusher
from yarl import URL

from wallwise.features.calls.views import call_view
from wallwise.features.push import keys
from wallwise.features.push.outbox import Answer, Claimed
from wallwise.features.push.services import origin_of
from wallwise.web.catalogues import Catalogue
from wallwise.web.languages import speaking
from wallwise.web.rendering import static

TIMEOUT_SECONDS = 10
SIGNATURE_SECONDS = 12 * 3600
TOPIC_LENGTH = 32


class Sealed(NamedTuple):
    endpoint: str
    headers: dict[str, str]
    body: bytes


class NoAnswer(Exception):
    """The push may have arrived all the same. The text never holds the endpoint, a secret."""


def seal(claimed: Claimed, catalogue: Catalogue, private_key: str, contact: str | None) -> Sealed:
    to = claimed.subscription
    with speaking(catalogue):
        call = call_view(claimed.call)
    message = {**call, "language": catalogue.tag, "icon": static("web/img/icon-192.png")}
    pusher = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
    claims = {
        "aud": origin_of(to.endpoint),
        "sub": contact or f"https://{to.site_host}",
        "exp": int(time.time()) + SIGNATURE_SECONDS,
    }
    # The service keeps one push for each topic. Keyed, it cannot tell who plays whom.
    topic = hmac.digest(to.auth.encode(), claimed.push.about.encode(), "sha256")
    headers = {
        **keys.signer(private_key).sign(claims),
        "Content-Encoding": "aes128gcm",
        "TTL": str(claimed.seconds_to_live),
        "Topic": keys.encoded(topic)[:TOPIC_LENGTH],
    }
    return Sealed(to.endpoint, headers, pusher.encode(json.dumps(message).encode())["body"])


async def post(sealed: Sealed) -> Answer:
    """pywebpush's own sending would follow a redirect, and read a body of any size."""
    address = URL(sealed.endpoint, encoded=True)
    try:
        async with (
            ClientSession(
                timeout=ClientTimeout(TIMEOUT_SECONDS), headers=sealed.headers
            ) as session,
            session.post(address, data=sealed.body, allow_redirects=False) as response,
        ):
            return Answer(response.status, _seconds(response.headers.get("Retry-After", "")))
    except (ClientError, TimeoutError, UnicodeError) as error:  # the last: no such name can exist
        raise NoAnswer(type(error).__name__) from None


def _seconds(retry_after: str) -> int:
    with suppress(ValueError):
        return int(retry_after)
    with suppress(ValueError, OverflowError):
        return int(parsedate_to_datetime(retry_after).timestamp() - time.time())
    return 0
