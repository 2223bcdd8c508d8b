"""Games by the day: players who hold no socket, and deadlines that fall near a fault."""

import asyncio
from contextlib import suppress

from benchmarks.faults.table import LONGEST_THOUGHT_SECONDS, PLIES, Json, Table, Transcript
from wallwise.play.seat import REPRIEVE_MS

SLACK_MS = 120_000
"""Between the site's return and our look at the game."""


class DayTable(Table):
    """One game after another, in turn from an offer and from a challenge."""

    seated = False

    async def play(self) -> None:
        players = [await self.post("/api/guests") for _ in range(2)]
        while True:
            game = await self.start(players, as_offer=len(self.games) % 2 == 0)
            self.games.append(Transcript(game["id"], self.random.randint(*PLIES[2])))
            self.game.note(game)
            while not game["over"]:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self.random.uniform(0, LONGEST_THOUGHT_SECONDS)):
                        await self.hurried.wait()
                game = await self._act_by_call(game, players[game["turn"]]["token"])
                self.game.note(game)
            self.counts["games by the day finished"] += 1

    async def start(self, players: list[Json], as_offer: bool) -> Json:
        """An offer whose answer is lost is left waiting, so the old ones are withdrawn."""
        host, other = (player["token"] for player in players)
        for room in (await self.call("GET", "/api/me", host))["rooms"]:
            await self.post(f"/api/rooms/{room['code']}/leave", host)
        whom = {"public": True} if as_offer else {"to": players[1]["id"]}
        room = await self.post("/api/rooms", host, mode="duel", days=1, **whom)
        room = await self.post(f"/api/rooms/{room['code']}/join", other)
        return await self.call("GET", f"/api/games/{room['game']}")

    async def _act_by_call(self, game: Json, token: str) -> Json:
        path = f"/api/games/{game['id']}"
        if game["ply"] >= self.game.last_ply:
            return await self.post(f"{path}/resign", token)
        move = self.random.choice(game["legal"])
        game = await self.post(f"{path}/moves", token, ply=game["ply"], move=move)
        self.counts["moves by the day"] += 1
        return game

    async def abandoned_game(self) -> str:
        """A game in which nobody will ever move."""
        players = [await self.post("/api/guests") for _ in range(2)]
        return (await self.start(players, as_offer=False))["id"]

    async def fate_of(self, game_id: str, seconds: float) -> str:
        """Of a game whose deadline has passed: `flagged`, `reprieved`, or what else was seen."""
        for _ in range(round(seconds * 4)):
            game = await self.call("GET", f"/api/games/{game_id}")
            if game["over"]:
                return "flagged" if game["end_reason"] == "time" else game["end_reason"]
            if left := game["move_ms"]:
                return "reprieved" if 0 <= REPRIEVE_MS - left < SLACK_MS else f"{left} ms left"
            await asyncio.sleep(0.25)
        return "left hanging"
