"""Players who start a ranked duel, open its socket, end it at once, and start the next."""

import asyncio
from collections.abc import Callable, Iterator, Sequence

import aiohttp
from pydantic_core import from_json
from websockets.asyncio.client import connect

from benchmarks.faults.table import Json, bearer


class Player:
    """All of their calls and sockets go to one node."""

    def __init__(self, url: str) -> None:
        self.url, self.token = url, None

    async def arrive(self) -> None:
        self.token = (await self.post("/api/guests"))["token"]

    async def post(self, path: str, **body: object) -> Json:
        headers = bearer(self.token)
        async with aiohttp.request("POST", self.url + path, json=body, headers=headers) as answer:
            assert answer.ok, await answer.text()
            return await answer.json()

    async def play_in(self, room: Json) -> None:
        if not room["game"]:
            room = await self._follow(f"/api/rooms/{room['code']}", lambda shown: shown["game"])
        path = f"/api/games/{room['game']}"

        async def resign_in_seat_0(game: Json) -> None:
            if game["you"] == 0:
                await self.post(f"{path}/resign")

        await self._follow(path, lambda game: game["over"], resign_in_seat_0)

    async def _follow(self, path: str, done: Callable, act: Callable | None = None) -> Json:
        address = f"{self.url.replace('http', 'ws', 1)}{path}/ws"
        options = {"additional_headers": bearer(self.token), "proxy": None, "open_timeout": None}
        async with connect(address, **options) as socket:
            while True:
                message = from_json(await socket.recv())
                assert message["type"] != "error", message
                if message["type"] == "ping":
                    await socket.send('{"type": "pong"}')
                elif done(message):
                    return message
                elif act:
                    await act(message)
                    act = None


async def by_rooms(players: Sequence[Player], games: int) -> None:
    """In pairs, one of which opens a public room that the other joins."""

    async def meet(host: Player, other: Player, turns: Iterator[int]) -> None:
        for _ in turns:
            room = await host.post("/api/rooms", mode="duel", public=True)
            room = await other.post(f"/api/rooms/{room['code']}/join")
            await asyncio.gather(host.play_in(room), other.play_in(room))

    pairs, turns = zip(players[::2], players[1::2], strict=True), iter(range(games))
    await asyncio.gather(*(meet(*pair, turns) for pair in pairs))


async def by_quick_play(players: Sequence[Player], games: int) -> None:
    """All in one mode. Whoever has to wait does so on the room's socket."""

    async def meet(player: Player, turns: Iterator[int]) -> None:
        for _ in turns:
            await player.play_in(await player.post("/api/quick-play", mode="duel"))

    turns = iter(range(2 * games))
    await asyncio.gather(*(meet(player, turns) for player in players))
