"""Answering the challenges in a bot's inbox."""

from contextlib import suppress

from wallwise.bot.engine import Engine
from wallwise.bot.errors import Refused
from wallwise.bot.site import Json, Say, Site

ROOMS_FOR_THE_ABSENT = 10
"""A player may wait in 20 rooms. Senders who are away must not take them all."""


class Challenges:
    def __init__(self, site: Site, engine: Engine, say: Say) -> None:
        self._site = site
        self._engine = engine
        self._say = say
        self._playable: set[str] = set()
        self._put_off: set[str] = set()

    async def answer(self, inbox: Json) -> None:
        """What cannot be settled now stays in the inbox, for the next time."""
        codes = {room["code"] for room in inbox["challenges"]}
        self._playable &= codes
        self._put_off &= codes
        waiting_in = len(inbox["rooms"])
        for room in inbox["rooms"]:
            if not room["days"] and _others_are_there(room):
                with suppress(Refused):  # asking shows that the bot is there too
                    await self._site.call("GET", f"/rooms/{room['code']}")
        for room in inbox["challenges"]:
            if not await self._can_play(room):
                await self._decline(room)
            elif room["days"] or _others_are_there(room):
                await self._accept(room)
            elif waiting_in < ROOMS_FOR_THE_ABSENT:
                waiting_in += 1
                await self._accept(room)

    async def _can_play(self, room: Json) -> bool:
        terms = room["mode"], room["stock"], room.get("start")  # an older site has no `start`
        if room["code"] in self._playable or await self._engine.can_play(self._site, *terms):
            self._playable.add(room["code"])
        return room["code"] in self._playable

    async def _accept(self, room: Json) -> None:
        try:
            joined = await self._site.call("POST", f"/rooms/{room['code']}/join")
        except Refused as refusal:
            full = refusal.code in ("already_playing", "limit_reached")
            if full and room["code"] not in self._put_off:
                self._put_off.add(room["code"])
                self._say(f"{_described(room)} waits for a free seat.")
        else:
            if not joined["game"]:
                self._say(f"{_described(room)} is accepted, and starts when both are there.")

    async def _decline(self, room: Json) -> None:
        with suppress(Refused):  # it was withdrawn
            await self._site.call("POST", f"/rooms/{room['code']}/decline")
            self._say(f"{_described(room)} is declined: the engine cannot play it.")


def _others_are_there(room: Json) -> bool:
    others = [seat for seat in room["seats"] if not seat["you"]]
    return bool(others) and all(seat["there"] for seat in others)


def _described(room: Json) -> str:
    return f"A {room['mode']} from {room['seats'][0]['name']}"
