"""A Swiss event, and a node that is killed just as one of its rounds starts or ends."""

import asyncio
import signal
import time
from collections import Counter
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from random import Random

import httpx
from sqlalchemy import Connection, func, select

from benchmarks.faults.event_checks import audit_event
from benchmarks.faults.site import Site
from benchmarks.faults.table import Json, Table, Transcript, bearer
from benchmarks.load.duel import timed
from tests.support.server import Server
from wallwise.features.events import store as events_store
from wallwise.features.games.store import games
from wallwise.node.now import wall_clock

ROUND_START, ROUND_END = MOMENTS = ("SIGKILL at a round's start", "SIGKILL at a round's end")
ENTRANTS = 17
"""An odd number, so that each round has a bye."""
STRUCK_ROUND = 3
"""The first warms the node up, and the second shows how long its calls take."""
TICK_SECONDS, PATIENCE_SECONDS = 1, 25


class Tournament(Table):
    """A new event for each fault. The kills come before and after the commit, turn about."""

    def __init__(self, site: Site, http: httpx.AsyncClient, random: Random) -> None:
        super().__init__(ENTRANTS, [node.url for node in site.nodes], http, random)
        self.site = site
        self.suffered: Counter[str] = Counter()
        self.tokens: dict[str, str] = {}

    async def suffer(self, moment: str, node: Server) -> list[str]:
        """Gives the breaches."""
        self.node, self.told, self.breaches = node, set(), []
        self.early = self.suffered[moment] % 2 == 1
        self.suffered[moment] += 1
        await self._create(rounds=STRUCK_ROUND + self.random.randrange(2))
        for _ in range(STRUCK_ROUND - 1):
            start_seconds = await timed(self._start_on(node))
            await self._end_games(spare=1)
            end_seconds = await timed(self._end_last_game_on(node))
            await self._look()
        if moment == ROUND_END:
            await self._start_on(node)
            await self._end_games(spare=1)
            await self._kill_during(self._end_last_game_on(node), end_seconds, "an end")
        elif self.event["auto"]:
            await self._kill_during(self._let_round_start(), TICK_SECONDS, "a start")
        else:
            await self._kill_during(self._start_on(node), start_seconds, "a start")
        await asyncio.to_thread(node.start)
        await self._audit()
        if not self.breaches:
            await self._play_out()
        return self.breaches

    async def _create(self, rounds: int) -> None:
        while len(self.tokens) <= ENTRANTS:
            guest = await self.post("/api/guests")
            self.tokens[guest["id"]] = guest["token"]
        self.organiser, *entrants = self.tokens.values()
        terms = {"rounds": rounds, "move_seconds": 120, "auto": self.random.random() < 0.5}
        self.event = await self.post("/api/events", self.organiser, format="swiss", **terms)
        self.path = f"/api/events/{self.event['code']}"
        await asyncio.gather(*(self.post(f"{self.path}/join", token) for token in entrants))

    async def _play_out(self) -> None:
        """The organiser, who got no answer, presses Start on every node at once."""
        for _ in range(self.event["rounds"] - self.event["round"]):
            await self._end_games()
            await asyncio.gather(*map(self._start_on, self.site.nodes * 2))
            await self._audit()
        await self._end_games()
        await self._audit()
        self.counts["events finished"] += self.event["final"]

    async def _kill_during(self, call: Awaitable[None], usual_seconds: float, what: str) -> None:
        seconds = self.random.uniform(0.3, 1) * usual_seconds if self.early else PATIENCE_SECONDS
        with self.site.database() as database, database.reading() as connection:
            stored = partial(_progress, connection, self.event["code"])

            def kill_at_commit_or_in_time() -> None:
                end = time.monotonic() + seconds
                while stored() == before and time.monotonic() < end:
                    time.sleep(0.0005)
                self.node.stop(signal.SIGKILL)

            before = stored()
            killing = asyncio.create_task(asyncio.to_thread(kill_at_commit_or_in_time))
            with suppress(httpx.TransportError):
                await call
            await killing
            side = "before" if stored() == before else "after"
        self.counts[f"kills {side} the commit of {what}"] += 1
        if side == "before" and not self.early:
            self.breaches.append(f"hangs: {what} of a round of {self.event['code']}")

    async def _let_round_start(self) -> None:
        """Skips the countdown. Every node then finds the round due."""

        def make_due() -> None:
            with self.site.database() as database, database.writing() as connection:
                if events_store.load(connection, self.event["code"]).next_round_at:
                    events_store.change(connection, self.event["code"], next_round_at=wall_clock())

        await asyncio.to_thread(make_due)

    async def _start_on(self, node: Server) -> None:
        seen = {"round": self.event["round"]}
        self._note(await self._post_to(node, f"{self.path}/start", self.organiser, seen))

    async def _end_games(self, spare: int = 0) -> None:
        await asyncio.gather(
            *(
                self._resign(self.random.choice(self.site.nodes), game)
                for game in self._running()[spare:]
            )
        )

    async def _end_last_game_on(self, node: Server) -> None:
        await self._resign(node, self._running()[0])

    async def _resign(self, node: Server, game: Json) -> None:
        loser = self.tokens[self.random.choice(game["players"])]
        ended = await self._post_to(node, f"/api/games/{game['id']}/resign", loser, {})
        self.games.append(Transcript(game["id"], last_ply=0))
        self.game.note(ended)

    async def _post_to(self, node: Server, path: str, token: str, body: Json) -> Json:
        answer = await self.http.post(node.url + path, json=body, headers=bearer(token))
        return answer.raise_for_status().json()

    async def _look(self) -> list[Json]:
        """The event as each node shows it."""
        answers = [await self.http.get(url + self.path) for url in self.urls]
        return [self._note(answer.raise_for_status().json()) for answer in answers]

    def _note(self, event: Json) -> Json:
        self.told |= {(event["round"], game["id"], *game["players"]) for game in event["games"]}
        self.event = max(self.event, event, key=lambda one: one["version"])
        return event

    def _running(self) -> list[Json]:
        return [game for game in self.event["games"] if not game["over"]]

    async def _audit(self) -> None:
        shown = await self._look()
        with self.site.database() as database:
            found = await asyncio.to_thread(audit_event, database, self.told, shown)
        self.breaches += [breach for breach in found if breach not in self.breaches]


def _progress(connection: Connection, code: str) -> tuple[object, ...]:
    """Whichever of these is stored first sets off the kill, which would cut it from the rest."""
    begun_and_ended = select(func.count(), func.count(games.c.ended_at)).where(
        games.c.event == code
    )
    return (
        events_store.load(connection, code).round,
        events_store.being_played(connection, code),
        *connection.execute(begun_and_ended).one(),
    )
