"""Following the inbox: each game that needs the bot gets a task."""

import asyncio
from collections import deque

from wallwise.bot import games
from wallwise.bot.challenges import Challenges
from wallwise.bot.engine import Engine
from wallwise.bot.site import Json, Say, Site
from wallwise.bot.watch import Watch

BUSY_LOOK_SECONDS = 2
IDLE_LOOK_SECONDS = 60
ENDED_GAMES_WATCHED = 8
"""With 8 live seats and the inbox, this stays well under the limit on a player's sockets."""
REMATCH_SECONDS = 600


class Attendance:
    def __init__(self, site: Site, engine: Engine, say: Say) -> None:
        self.arrived = asyncio.Event()
        self._site = site
        self._engine = engine
        self._say = say
        self._watch = Watch(site, "/me/inbox", "/me/ws")
        self._challenges = Challenges(site, engine, say)
        self._tasks = asyncio.TaskGroup()
        self._games: set[str] = set()
        self._live: dict[str, asyncio.Task[None]] = {}
        self._ended: deque[asyncio.Task[None]] = deque()
        self._turns: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._leaving = False

    @property
    def listed(self) -> bool:
        return self._watch.had_socket

    def leave(self) -> None:
        """Accept nothing more, and end `run` once the live games are over."""
        self._leaving = True
        self._watch.repeat()

    async def run(self) -> None:
        async with self._tasks:
            watching = self._tasks.create_task(self._watch.run())
            inbox = (await self._watch.next()).state
            self.arrived.set()
            await asyncio.sleep(0)  # so that the bot is announced before its games are
            while self._follow(inbox["games"]) or not self._leaving:
                if not self._leaving:
                    await self._challenges.answer(inbox)
                # Nothing is sent just because a sender is back in their room.
                rooms = inbox["challenges"] + inbox["rooms"]
                busy = any(not room["days"] for room in rooms)
                seen = await self._watch.next(BUSY_LOOK_SECONDS if busy else IDLE_LOOK_SECONDS)
                inbox = seen.state
            watching.cancel()

    def _follow(self, unfinished: list[Json]) -> bool:
        """Whether a live game is among them."""
        online = {game["id"]: game for game in unfinished if game["terms"]["online"]}
        for game_id in self._games - online.keys():
            self._tasks.create_task(games.tell_result(self._site, game_id, self._say))
            if task := self._live.pop(game_id, None):
                self._ended.append(task)
                asyncio.get_running_loop().call_later(REMATCH_SECONDS, task.cancel)
        self._ended = deque(task for task in self._ended if not task.done())
        while len(self._ended) > (0 if self._leaving else ENDED_GAMES_WATCHED):
            self._ended.popleft().cancel()
        for game in online.values():
            if game["id"] not in self._games:
                self._begin(game)
        self._games = set(online)
        self._take_turns([game for game in online.values() if game["days"] and game["your_turn"]])
        return bool(self._live)

    def _begin(self, game: Json) -> None:
        others = ", ".join(opponent["name"] for opponent in game["opponents"])
        pace = " by the day" if game["days"] else ""
        link = games.link(self._site, game["id"])
        self._say(f"Playing {game['mode']}{pace} against {others}: {link}")
        if not game["days"]:
            playing = games.play_live(self._site, self._engine, game["id"])
            self._live[game["id"]] = self._tasks.create_task(playing)

    def _take_turns(self, waiting: list[Json]) -> None:
        turns = {(game["id"], game["ply"]) for game in waiting}
        self._turns = {turn: task for turn, task in self._turns.items() if not task.done()}
        for game_id, ply in turns - self._turns.keys():
            moving = games.move_by_the_day(self._site, self._engine, game_id)
            self._turns[game_id, ply] = self._tasks.create_task(moving)
