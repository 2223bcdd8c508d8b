"""Running the application on uvicorn."""

import gc
import logging
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from ipaddress import IPv4Network, IPv6Network

import uvicorn

from wallwise.db import opening
from wallwise.db.database import Database
from wallwise.db.errors import Unavailable
from wallwise.node import heartbeat
from wallwise.node.feature import Feature
from wallwise.node.limits import HEAD_BYTES, MESSAGE_BYTES
from wallwise.node.node import Node
from wallwise.node.settings import Settings
from wallwise.node.warm_up import load_rules
from wallwise.web import listening
from wallwise.web.assembly import create_app
from wallwise.web.head_requests import HeadAsGet
from wallwise.web.socket_protocol import ImpatientSocket
from wallwise.web.supervisor import supervise

DRAIN_SECONDS = 15
"""How long a stopping server waits for the requests in flight."""

log = logging.getLogger(__name__)


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, node: Node) -> None:
        super().__init__(config)
        self._node = node

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("Node %s is stopping.", self._node.id)
        self._node.stopping = True
        await super().shutdown(sockets)


def serve(settings: Settings, features: tuple[Feature, ...]) -> None:
    _allow_many_sockets()
    with (
        listening.listen(settings.host, settings.port) as listener,
        opening.open_exclusively(settings.database_url) as database,
    ):
        database.watch_file()
        log.info("Loading the rules. The first start after an install compiles them.")
        load_rules()
        listening.greet(settings.host, listener.getsockname()[1])
        if settings.workers == 1:
            _run_node(features, settings, listener, database)
        else:
            database.close()
            supervise(partial(_run_worker, features), settings, listener)


def _run_worker(features: tuple[Feature, ...], settings: Settings, listener: socket.socket) -> None:
    load_rules()
    _run_node(features, settings, listener, opening.connect(settings.database_url))


def _run_node(
    features: tuple[Feature, ...], settings: Settings, listener: socket.socket, database: Database
) -> None:
    node = Node(settings, database, features)
    if not database.is_postgres:  # the file's lock proves that every earlier node is dead
        with suppress(Unavailable), database.writing() as connection:  # the writer reports it
            heartbeat.retire_all(connection, node.now())
    where = database.file or "PostgreSQL"
    log.info("Node %s of Wallwise %s starts on %s.", node.id, version("wallwise"), where)
    config = uvicorn.Config(
        HeadAsGet(create_app(node)),
        log_config=None,
        access_log=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=_in_both_spellings(settings.trusted_proxies),
        http="h11",  # the other parser would buffer an address or header of any length
        h11_max_incomplete_event_size=HEAD_BYTES - 1,
        ws=ImpatientSocket,
        ws_max_size=MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=None,  # ImpatientSocket sends its own
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    _keep_pauses_short()
    Server(config, node).run([listener])


def _in_both_spellings(networks: Sequence[IPv4Network | IPv6Network]) -> list[str]:
    """To a server on `::`, 127.0.0.1 arrives as ::ffff:127.0.0.1."""
    old = [network for network in networks if network.version == 4]
    mapped = [f"::ffff:{network.network_address}/{96 + network.prefixlen}" for network in old]
    return [*map(str, networks), *mapped]


def _allow_many_sockets() -> None:
    """A shell often allows only 1,024 open files, though the system would give far more."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # macOS refuses "unlimited"
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _keep_pauses_short() -> None:
    # A full collection would walk all that start-up loaded, with every game waiting.
    gc.collect()
    gc.freeze()
    gc.set_threshold(5_000)
    # The writer gives up the GIL for each statement, and by default waits 5 ms to get it back.
    sys.setswitchinterval(0.001)
