"""A push service on loopback, and the browsers that it serves.

It reads a push by RFC 8291 and 8292, with none of the code that wrote it.
"""

import json
import os
import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

SILENCE, HANG_UP = "silence", "hang up"


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _raw(text):
    return urlsafe_b64decode(text + "==")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class Device:
    """One browser's subscription. The service gives it `answers`, and after those 201."""

    def __init__(self, origin, answers=()):
        self.path = f"/push/{_text(os.urandom(9))}?token=a%2fb%3d"
        self.endpoint = origin + self.path
        self.answers = list(answers)
        self.pushes = Queue()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _text(self._public), "auth": _text(self._auth)}
        self.subscription = {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def next_push(self):
        """Raises if the push cannot be decrypted, or its signature is wrong."""
        headers, body = self.pushes.get(timeout=60)
        assert headers["Content-Encoding"] == "aes128gcm"
        token, key = re.fullmatch(r"vapid t=(.+), ?k=(.+)", headers["Authorization"]).groups()
        claims = _verified(token, key)
        assert self.endpoint == claims["aud"] + self.path
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"])
        return SimpleNamespace(headers=headers, key=key, claims=claims, message=self._read(body))

    def _read(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, record, None).removesuffix(b"\2"))


def _verified(token, key):
    signed, _, signature = token.rpartition(".")
    halves = map(int.from_bytes, (_raw(signature)[:32], _raw(signature)[32:]))
    _point(_raw(key)).verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
    return json.loads(_raw(signed.split(".")[1]))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device = self.server.devices[self.path]
        answer = device.answers.pop(0) if device.answers else 201
        device.pushes.put((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        if answer == SILENCE:
            self.server.closing.wait()
        elif answer != HANG_UP:
            self.send_response(answer)
            # Where a redirect leads: whoever follows one is seen to push twice.
            self.send_header("Location", self.path)
            self.send_header("Retry-After", "1")
            self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.devices = {}
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.1], daemon=True).start()

    def device(self, *answers):
        device = Device(self.origin, answers)
        self.devices[device.path] = device
        return device

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
