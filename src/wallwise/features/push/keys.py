"""The site's key (VAPID, RFC 8292), and those of a browser (RFC 8291). All are in base64url."""

from base64 import b64decode, urlsafe_b64encode
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from py_vapid import Vapid

SITE_VALUE = "push_key"
"""Where the private key is kept. The migration makes it, so nodes cannot make two."""

POINT_BYTES, SECRET_BYTES = 65, 16


def encoded(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text: str) -> bytes:
    bare = text.rstrip("=")
    return b64decode(bare + "=" * (-len(bare) % 4), altchars="-_", validate=True)


@cache
def signer(private_key: str) -> "Vapid":
    from py_vapid import Vapid

    vapid = Vapid.from_raw(private_key.encode())
    vapid.conf["no-strict"] = True  # or it refuses a contact page that has a path
    return vapid


def public_key(private_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = signer(private_key).public_key
    return encoded(point.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def can_encrypt_for(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = decoded(p256dh), decoded(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (POINT_BYTES, SECRET_BYTES)
