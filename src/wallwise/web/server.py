"""Running the application on uvicorn."""

import logging
import socket

import uvicorn

from wallwise.site.node import Node
from wallwise.site.settings import Settings
from wallwise.site.warm_up import load_rules
from wallwise.store.database import Database
from wallwise.web.app import create_app

MESSAGE_BYTES = 4096
PROTOCOL_PING_SECONDS = 4
"""The wait before a ping, and again for its answer: a dead socket is noticed within 8 seconds."""

log = logging.getLogger(__name__)


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, node: Node) -> None:
        super().__init__(config)
        self._node = node

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._node.stopping = True
        await super().shutdown(sockets)


def serve(settings: Settings) -> None:
    listener = socket.create_server((settings.host, settings.port), backlog=2048)
    settings.data.mkdir(parents=True, exist_ok=True)
    database = Database(settings.database_url)
    database.migrate()
    log.info("Loading the rules. The first start after an install compiles them.")
    load_rules()
    node = Node(settings, database)
    config = uvicorn.Config(
        create_app(node),
        log_config=None,
        access_log=False,
        ws="websockets-sansio",
        ws_max_size=MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=PROTOCOL_PING_SECONDS,
        ws_ping_timeout=PROTOCOL_PING_SECONDS,
    )
    print(f"Wallwise is at http://{settings.host}:{listener.getsockname()[1]}", flush=True)
    Server(config, node).run([listener])
