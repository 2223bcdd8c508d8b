"""Challenging another bot, for a number of games in a row."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field

from wallwise.bot.engine import Engine
from wallwise.bot.errors import Failure, Refused
from wallwise.bot.games import outcome
from wallwise.bot.site import Json, Say, Site
from wallwise.walls.modes import ALL_MODES, mode_named

POLL_SECONDS = 0.5
LISTING_SECONDS = 30
"""Two bots that are started together do not get ready together, and one may restart."""


@dataclass
class Series:
    opponent: str
    mode: str
    games: int
    score: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        name = self.mode.strip().lower()
        mode = mode_named(name)
        if mode is None or mode.seats != 2:
            sizes = "or a board from duel-3x3 to duel-11x11"
            raise Failure(f"A challenge's mode is duel or race, {sizes}, not {name!r}.")
        self.mode = mode.name

    def __str__(self) -> str:
        counts = (f"{word} {self.score[word]}" for word in ("won", "lost", "drew"))
        return f"{self.opponent}: {', '.join(counts)}"

    async def play(self, site: Site, engine: Engine, say: Say) -> None:
        await engine.can_play(site, self.mode, ALL_MODES[self.mode].stocks[0])  # tries a new board
        stock = max((stock for mode, stock in engine.plays if mode == self.mode), default=None)
        if stock is None:
            raise Failure(f"The engine cannot play {self.mode}.")
        other = await self._listed(site, say)
        say(f"Challenging {other['name']}.")
        try:
            game_id = await self._unfinished(site, other)
            while self.score.total() < self.games:
                game_id = game_id or await self._challenge(site, other, stock, say)
                while not (game := await site.call("GET", f"/games/{game_id}"))["over"]:
                    await asyncio.sleep(POLL_SECONDS)
                self.score[outcome(game)] += 1
                game_id = None
        except Refused as refusal:
            raise Failure(f"The site refused to go on against {other['name']}: {refusal}") from None

    async def _listed(self, site: Site, say: Say) -> Json:
        wanted = self.opponent.casefold().split()
        for look in range(round(LISTING_SECONDS / POLL_SECONDS) + 1):
            if look == 1:
                say(f"Waiting for {self.opponent} to be listed.")
            await asyncio.sleep(POLL_SECONDS if look else 0)
            bots: list[Json] = (await site.call("GET", "/lobby"))["bots"]
            for bot in bots:
                if wanted in (bot["name"].casefold().split(), [bot["id"].casefold()]):
                    if bot["id"] == site.player_id:
                        raise Failure("A bot cannot challenge itself. Give each its own --name.")
                    return bot
        names = ", ".join(bot["name"] for bot in bots if bot["id"] != site.player_id) or "none"
        raise Failure(f"No bot {self.opponent!r} is listed. The other bots: {names}.")

    async def _unfinished(self, site: Site, other: Json) -> str | None:
        """A game that an earlier run left counts as the first."""
        for game in (await site.call("GET", "/me/games/live"))["games"]:
            opponents = [opponent["id"] for opponent in game["opponents"]]
            if (game["mode"], game["days"], opponents) == (self.mode, None, [other["id"]]):
                return str(game["id"])
        return None

    async def _challenge(self, site: Site, other: Json, stock: int, say: Say) -> str:
        """The game's id, once it has started."""
        room = None
        while room is None:
            try:
                room = await site.call(
                    "POST", "/rooms", mode=self.mode, stock=stock, to=other["id"]
                )
            except Refused as refusal:
                if refusal.code != "already_playing":
                    raise
                await asyncio.sleep(10 * POLL_SECONDS)  # for one of its live seats to be free
        while not room["game"]:
            if room["closed"]:
                answer = "declined" if room["declined"] else "did not answer"
                raise Failure(f"{other['name']} {answer} the challenge.")
            await asyncio.sleep(POLL_SECONDS)
            await self._listed(site, say)
            room = await site.call("GET", f"/rooms/{room['code']}")
        return str(room["game"])
