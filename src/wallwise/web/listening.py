"""Taking the port, and telling the host where the site is."""

import os
import socket
from contextlib import suppress

import segno
from starlette.datastructures import URL

from wallwise.web.addresses import EVERY_ADDRESS, shareable


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError) as error:
        raise OSError(f"cannot listen on {host}: it is not an address or a known name") from error
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise OSError(f"cannot listen on {host}, port {port}: {reason}") from error


def greet(host: str, port: int) -> None:
    """Programs read the first line."""
    bracketed = f"[{host}]" if ":" in host else host
    print(f"Wallwise is at http://{bracketed}:{port}", flush=True)
    if host not in EVERY_ADDRESS:
        return
    url, reach = shareable(URL(f"http://localhost:{port}"), host)
    if reach == "network":
        print(f"On this network, open {url} or scan this:", flush=True)
        with suppress(UnicodeEncodeError):  # a terminal without block characters
            segno.make_qr(str(url)).terminal(compact=True, border=2)
        print(flush=True)
