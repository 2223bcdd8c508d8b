"""Talking to the site's sockets as a program would."""

import json

from websockets.sync.client import connect


def open_socket(client, path, **options):
    address = str(client.base_url.join(path)).replace("http", "ws", 1)
    token = {name: value for name, value in client.headers.items() if name == "authorization"}
    return connect(address, additional_headers=token, proxy=None, max_queue=None, **options)


def game_socket(client, game, **options):
    return open_socket(client, f"/api/games/{game['id']}/ws", **options)


def next_message(socket, pings=20):
    """The next message that is not a ping. Those come every few seconds, which limits the wait."""
    for _ in range(pings):
        message = json.loads(socket.recv(timeout=30))
        if message["type"] != "ping":
            return message
        socket.send('{"type": "pong"}')
    raise TimeoutError("nothing but pings")


def receive_until(socket, wanted):
    while not wanted(message := next_message(socket)):
        pass
    return message
