"""HTTPS in front of a server, as a host's reverse proxy gives it."""

import asyncio
import ssl
import subprocess
import threading
from contextlib import closing, suppress

END_OF_REQUEST_LINE = b" HTTP/1.1\r\n"
FORWARDED = b"X-Forwarded-Proto: https\r\n"


def self_signed(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


class HttpsProxy:
    def __init__(self, port, folder):
        self._port = port
        self._tls = self_signed(folder)
        self._loop = asyncio.new_event_loop()

    def __enter__(self):
        listening = asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=self._tls)
        self._listener = self._loop.run_until_complete(listening)
        self.port = self._listener.sockets[0].getsockname()[1]
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._listener.close()
        self._loop.run_until_complete(self._hang_up())
        self._loop.close()

    async def _hang_up(self):
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _serve(self, from_browser, to_browser):
        with closing(to_browser), suppress(OSError, asyncio.CancelledError):
            from_site, to_site = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(_pass(from_browser, to_site), _pass(from_site, to_browser))


async def _pass(source, sink):
    with closing(sink), suppress(OSError):
        while data := await source.read(65536):
            sink.write(data.replace(END_OF_REQUEST_LINE, END_OF_REQUEST_LINE + FORWARDED))
            await sink.drain()
