"""One engine for all of a bot's games: the most urgent move first, a new start after a fault."""

import asyncio
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from reprlib import repr as abridged
from typing import NamedTuple

from wallwise.bot import pace
from wallwise.bot.errors import Failure
from wallwise.bot.site import Json, Say, Site
from wallwise.walls.engine.program import Fault, Program, WrongAnswer
from wallwise.walls.errors import IllegalMove
from wallwise.walls.modes import ALL_MODES, MODES
from wallwise.walls.notation import normal_form

PATIENCE_SECONDS = 5
TRIES = 3
TRIAL_MS = 50
_TWO_SEAT_MODES = [mode for mode in MODES.values() if mode.seats == 2]


class Question(NamedTuple):
    game: Json
    deadline: float
    answer: asyncio.Future[str]


class Engine:
    def __init__(self, command: Sequence[str], go: str, say: Say) -> None:
        self.plays: set[tuple[str, int]] = set()
        """The modes, each with a stock, in which it passed its trial."""
        self.live_turns_ms: dict[str, float] = {}
        """Each live game's `pace.turn_ms`, by its id."""
        self._program = Program(command, go, PATIENCE_SECONDS, apart=True)
        self._say = say
        self._questions: list[Question] = []
        self._asked = asyncio.Event()
        self._in_use = asyncio.Lock()
        self._broke_down_in_a_trial = False

    async def try_out(self, site: Site) -> None:
        """The protocol cannot ask what an engine plays, so it gets the start of each mode."""
        self._say("Starting the engine.")
        await self._get_ready()
        faults = {}
        for mode in _TWO_SEAT_MODES:
            for stock in mode.stocks:
                if cause := await self._trial(site, _opening(mode.name, stock)):
                    faults[f"{mode.name} with {stock} walls"] = cause
                else:
                    self.plays.add((mode.name, stock))
        for terms, cause in faults.items():
            if not self.plays:
                raise Failure(f"The engine can play no mode. In {terms} it {cause}.")
            self._say(f"It will decline {terms}: the engine {cause}.")

    async def can_play(self, site: Site, mode: str, stock: int, start: str | None = None) -> bool:
        """Other boards and given positions are too many to try before they are asked for."""
        if start is None and (mode in MODES or (mode, stock) in self.plays):
            return (mode, stock) in self.plays
        if mode not in ALL_MODES or (self._broke_down_in_a_trial and self.live_turns_ms):
            return False  # another breakdown would cost the live games their time
        async with self._in_use:
            passed = not await self._trial(site, start or _opening(mode, stock))
        if passed and start is None:
            self.plays.add((mode, stock))
        return passed

    async def move(self, game: Json, seen_at: float) -> str:
        answer = asyncio.get_running_loop().create_future()
        self._questions.append(Question(game, seen_at + pace.time_left_ms(game) / 1000, answer))
        self._asked.set()
        return str(await answer)

    async def run(self) -> None:
        while await self._asked.wait():
            self._asked.clear()
            while self._questions:
                question = min(self._questions, key=lambda question: question.deadline)
                self._questions.remove(question)
                if not question.answer.cancelled():
                    async with self._in_use:
                        move = await self._think(question)
                    if not question.answer.cancelled():
                        question.answer.set_result(move)

    def interrupt(self) -> None:
        self._program.interrupt()

    def stop(self) -> None:
        self._program.stop()

    async def _think(self, question: Question) -> str:
        game = question.game
        for tries_left in reversed(range(TRIES)):
            left_ms = 1000 * (question.deadline - time.monotonic())
            most_ms = pace.thinking_ms(self.live_turns_ms.values(), left_ms)
            try:
                return await asyncio.to_thread(
                    self._legal_move, game["start"], game["moves"], game["legal"], most_ms
                )
            except Fault as fault:
                cause = str(fault)
                if tries_left:
                    self._say(f"The engine {cause}. Starting it again.")
                await asyncio.to_thread(self._program.stop)
        raise Failure(f"The engine failed {TRIES} times in {game['position']}: it {cause}.")

    async def _get_ready(self) -> None:
        try:
            await asyncio.to_thread(self._program.get_ready)
        except Fault as fault:
            raise Failure(f"The engine {fault}.") from fault

    async def _trial(self, site: Site, start: str) -> str | None:
        """What went wrong, if it does so twice: once could be bad luck."""
        legal = (await site.call("GET", f"/walls/moves?position={start}"))["legal"]
        for _ in range(2):
            try:
                await asyncio.to_thread(self._legal_move, start, (), legal, TRIAL_MS)
            except WrongAnswer as fault:
                cause = str(fault)
            except Fault as fault:
                cause, self._broke_down_in_a_trial = str(fault), True
                await asyncio.to_thread(self._program.stop)
                await self._get_ready()
            else:
                return None
        return cause

    def _legal_move(
        self, start: str, entries: Sequence[str], legal: Collection[str], most_ms: int
    ) -> str:
        self._program.get_ready()
        said = self._program.move_after(start, entries, most_ms)
        with suppress(IllegalMove):
            if (move := normal_form(said)) in legal:
                return move
        raise WrongAnswer(f"played {abridged(said)}, which is illegal")


def _opening(mode: str, stock: int) -> str:
    return f"{mode} {','.join(ALL_MODES[mode].starts)} {stock},{stock} - 0"
