"""Ranked duels on Wallwise. Stocks stay full, so every message carries the most legal moves."""

import asyncio
from typing import Any

import aiohttp
from pydantic_core import from_json, to_json

from benchmarks.load.duel import open_socket, timed

SHUFFLES = (("d1", "e1"), ("d9", "e9"))


class WallwiseDuel:
    def __init__(self, nodes: tuple[str, str]) -> None:
        self.nodes = nodes
        self.tokens: list[str] = []

    async def begin(self) -> None:
        while len(self.tokens) < 2:
            guest = await _post(f"{self.nodes[0]}/api/guests")
            self.tokens.append(f"Bearer {guest['token']}")
        room = await self._post(0, "/api/rooms", {"mode": "duel", "public": True})
        self.game = (await self._post(1, f"/api/rooms/{room['code']}/join"))["game"]
        self.sockets = [
            await open_socket(
                f"{node.replace('http', 'ws')}/api/games/{self.game}/ws", Authorization=token
            )
            for node, token in zip(self.nodes, self.tokens, strict=True)
        ]
        self.first, self.ply = from_json(await self.sockets[0].recv())["turn"], 0

    async def move(self) -> float:
        seat = (self.first + self.ply) % 2
        move = {"type": "move", "ply": self.ply, "move": SHUFFLES[seat][self.ply // 2 % 2]}
        self.ply += 1

        async def deliver() -> None:
            await self.sockets[seat].send(to_json(move), text=True)
            await self._catch_up(1 - seat)

        async with asyncio.timeout(30):
            seconds = await timed(deliver())
            await self._catch_up(seat)
        return seconds

    async def end(self) -> None:
        await self._post(0, f"/api/games/{self.game}/resign")
        for socket in self.sockets:
            await socket.close()

    async def _catch_up(self, seat: int) -> None:
        while (message := from_json(await self.sockets[seat].recv())).get("ply") != self.ply:
            assert message["type"] != "error", message

    async def _post(self, seat: int, path: str, body: object = None) -> Any:
        return await _post(self.nodes[seat] + path, body, Authorization=self.tokens[seat])


async def _post(url: str, body: object = None, **headers: str) -> Any:
    async with aiohttp.request("POST", url, json=body, headers=headers) as answer:
        assert answer.ok, await answer.text()
        return await answer.json()
