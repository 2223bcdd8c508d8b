"""Players who behave as pages do: they reconnect to any node, and resend an unanswered move."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, cycle
from random import Random
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

RETRY_SECONDS = 0.25
LONGEST_THOUGHT_SECONDS = 2
PLIES = {2: (4, 24), 4: (12, 32)}
"""After this many, players resign. The ranges reach below the length at which games score."""

Json = dict[str, Any]


@dataclass
class Transcript:
    """All that the site has told a game's players. None of it may ever be taken back."""

    id: str
    last_ply: int
    latest: dict | None = None
    entries: set = field(default_factory=set)  # (ply, move)
    endings: set = field(default_factory=set)  # (winner, reason, each seat's points)
    left_to_flag: bool = False

    def note(self, game: Json) -> None:
        self.entries.update(enumerate(game["moves"]))
        if game["over"]:
            points = tuple(seat["points_change"] for seat in game["seats"])
            self.endings.add((game["winner"], game["end_reason"], points))
        if self.latest is None or game["version"] > self.latest["version"]:
            self.latest = game


class Table:
    """One ranked game after another. The longest-serving player makes way after each."""

    def __init__(self, size: int, urls: list[str], http: httpx.AsyncClient, random: Random) -> None:
        self.size, self.urls, self.http, self.random = size, urls, http, random
        self.games = []
        self.sockets = {}  # seat: (its node's URL, its socket)
        self.counts = Counter()
        self.held = False
        self._acted = None
        self.hurried = asyncio.Event()

    @property
    def game(self) -> Transcript:
        return self.games[-1]

    @property
    def seated(self) -> bool:
        return len(self.sockets) == self.size and not self.game.endings

    @property
    def waiting(self) -> bool:
        """For the answer to a move or a resignation."""
        return self.seated and self._acted == (self.game.id, self.game.latest["ply"])

    def hurry(self) -> None:
        """Whoever is thinking moves now."""
        self.hurried.set()
        self.hurried.clear()

    async def play(self) -> None:
        tokens = []
        while True:
            while len(tokens) < self.size:
                tokens.append((await self.post("/api/guests"))["token"])
            await self._start_game(tokens)
            async with asyncio.TaskGroup() as players:
                for token in tokens:
                    players.create_task(self._sit(token))
            del tokens[0]

    async def _start_game(self, tokens: list[str]) -> None:
        mode = "duel" if self.size == 2 else "four"
        room = await self.post("/api/rooms", tokens[0], mode=mode, public=True, bank_seconds=300)
        # After a long outage, those who sat down before it have to show that they are still there.
        for token in cycle(reversed(tokens)):
            room = await self.post(f"/api/rooms/{room['code']}/join", token)
            if room["game"]:
                break
        self.games.append(Transcript(room["game"], self.random.randint(*PLIES[self.size])))

    async def _sit(self, token: str) -> None:
        unanswered = {}
        for attempt in count(self.random.randrange(len(self.urls))):
            with suppress(OSError, WebSocketException):
                await self._attend(self.urls[attempt % len(self.urls)], token, unanswered)
                break
            await asyncio.sleep(RETRY_SECONDS)

    async def _attend(self, url: str, token: str, unanswered: Json) -> None:
        """Until the game is over, or the socket fails."""
        address = f"{url.replace('http', 'ws', 1)}/api/games/{self.game.id}/ws"
        seat = ply = thinking = None
        async with connect(address, additional_headers=bearer(token), proxy=None) as socket:
            try:
                while not (game := await self._next_state(socket, unanswered))["over"]:
                    seat = game["you"]
                    self.sockets[seat] = (url, socket)
                    if game["ply"] == ply:
                        continue
                    ply = game["ply"]
                    if thinking:
                        thinking.cancel()
                    if game["turn"] == seat:
                        thinking = asyncio.create_task(self._act(socket, token, game, unanswered))
            finally:
                self.sockets.pop(seat, None)
                if thinking:
                    thinking.cancel()

    async def _next_state(self, socket: ClientConnection, unanswered: Json) -> Json:
        while (message := json.loads(await socket.recv()))["type"] != "game":
            if message["type"] == "ping":
                await socket.send('{"type": "pong"}')
        self.game.note(message)
        if unanswered and message["ply"] > unanswered["ply"]:
            played = message["moves"][unanswered["ply"]] == unanswered["move"]
            self.counts["moves acknowledged"] += played
            unanswered.clear()
        return message

    async def _act(
        self, socket: ClientConnection, token: str, game: Json, unanswered: Json
    ) -> None:
        if not unanswered:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.random.uniform(0, LONGEST_THOUGHT_SECONDS)):
                    await self.hurried.wait()
            while self.held:
                await asyncio.sleep(0.05)
        self._acted = (game["id"], game["ply"])
        if game["ply"] >= self.game.last_ply and not unanswered:
            await self.post(f"/api/games/{game['id']}/resign", token)
            return
        with suppress(WebSocketException):
            while True:  # cancelled when the game moves on
                if unanswered:
                    self.counts["moves resent"] += 1
                else:
                    move = self.random.choice(game["legal"])
                    unanswered.update(type="move", ply=game["ply"], move=move)
                await socket.send(json.dumps(unanswered))
                await asyncio.sleep(1)

    async def post(self, path: str, token: str | None = None, **body: object) -> Json:
        return await self.call("POST", path, token, body)

    async def call(
        self, method: str, path: str, token: str | None = None, body: Json | None = None
    ) -> Json:
        while True:
            url = self.random.choice(self.urls) + path
            with suppress(httpx.TransportError):
                answer = await self.http.request(method, url, json=body, headers=bearer(token))
                if answer.status_code != 503:
                    return answer.raise_for_status().json()
            await asyncio.sleep(RETRY_SECONDS)


def bearer(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}
