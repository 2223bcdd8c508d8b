"""Ranked duels on Wallwise. Stocks stay full, so a message carries the most legal moves."""

import asyncio
from typing import Any

import aiohttp
from pydantic_core import from_json, to_json

from benchmarks.load.duel import timed
from benchmarks.load.line import Line

SHUFFLES = (("d1", "e1"), ("d9", "e9"))


class WallwiseDuel:
    """Each player holds what a game's page does: the game's socket, in changes, and the inbox's.

    With `whole_games` they hold what a program may: the game's socket alone, as first released.
    """

    def __init__(self, nodes: tuple[str, str], whole_games: bool = False) -> None:
        self.nodes = nodes
        self.whole_games = whole_games
        self.tokens: list[str] = []
        self.inboxes: list[Line] = []

    async def begin(self) -> None:
        while len(self.tokens) < 2:
            guest = await _post(f"{self.nodes[0]}/api/guests")
            self.tokens.append(f"Bearer {guest['token']}")
        room = await self._post(0, "/api/rooms", {"mode": "duel", "public": True})
        self.game = (await self._post(1, f"/api/rooms/{room['code']}/join"))["game"]
        self.path = f"/api/games/{self.game}/ws?changes={not self.whole_games}"
        self.sockets = [await self._open(seat, self.path) for seat in range(2)]
        self.first, self.ply = from_json(await self.sockets[0].recv())["turn"], 0
        if not (self.whole_games or self.inboxes):
            self.inboxes = [await self._open(seat, "/api/me/ws?moves=false") for seat in range(2)]

    async def move(self) -> float:
        seat = (self.first + self.ply) % 2
        move = {"type": "move", "ply": self.ply, "move": SHUFFLES[seat][self.ply // 2 % 2]}
        self.ply += 1

        async def deliver() -> None:
            self.sockets[seat].send(to_json(move))
            await self.catch_up(self.sockets[1 - seat])

        async with asyncio.timeout(30):
            seconds = await timed(deliver())
            await self.catch_up(self.sockets[seat])
        return seconds

    async def end(self) -> None:
        await self._post(0, f"/api/games/{self.game}/resign")
        for socket in self.sockets:
            socket.close()

    async def watch(self) -> Line:
        """A visitor's socket."""
        watcher = await Line.open(self.nodes[0] + self.path)
        await watcher.recv()
        return watcher

    async def catch_up(self, socket: Line) -> None:
        while b'"ply":%d,' % self.ply not in (message := await socket.recv()):
            assert not message.startswith(b'{"type":"error"'), message
            assert b'"over":true' not in message, message

    async def _open(self, seat: int, path: str) -> Line:
        return await Line.open(self.nodes[seat] + path, Authorization=self.tokens[seat])

    async def _post(self, seat: int, path: str, body: object = None) -> Any:
        return await _post(self.nodes[seat] + path, body, Authorization=self.tokens[seat])


async def _post(url: str, body: object = None, **headers: str) -> Any:
    async with aiohttp.request("POST", url, json=body, headers=headers) as answer:
        assert answer.ok, await answer.text()
        return await answer.json()
