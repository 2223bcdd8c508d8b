"""A bot's life: find the site, try the engine, sign in, and play until stopped."""

import asyncio
import signal
from contextlib import suppress

from wallwise.bot.address import origin_of
from wallwise.bot.attendance import Attendance
from wallwise.bot.engine import Engine
from wallwise.bot.errors import Failure, Forgotten, Refused, Unreachable
from wallwise.bot.series import Series
from wallwise.bot.sign_in import sign_in
from wallwise.bot.site import Say, Site, new_session
from wallwise.bot.tokens import TokenFile, key_of


class Bot:
    def __init__(
        self, engine: Engine, name: str | None, tokens: TokenFile, series: Series | None, say: Say
    ) -> None:
        self._engine = engine
        self._name = name
        self._tokens = tokens
        self._series = series
        self._say = say

    def run(self, url: str) -> None:
        """Until Ctrl+C, SIGTERM, a Failure or the end of the series. No engine outlives it."""
        origin = origin_of(url)
        stops = {stop: signal.getsignal(stop) for stop in (signal.SIGINT, signal.SIGTERM)}
        try:
            asyncio.run(self._live(origin))
        except* asyncio.CancelledError:
            self._say("Stopped.")
        except* (Failure, Refused) as errors:
            raise Failure(_first(errors)) from errors
        finally:
            self._engine.stop()
            for stop, handler in stops.items():
                signal.signal(stop, handler)

    async def _live(self, origin: str) -> None:
        _cancel_on_signals()
        try:
            async with new_session() as session, asyncio.TaskGroup() as tasks:
                site = Site(session, origin, self._say)
                await self._find(site)
                await self._engine.try_out(site)
                thinking = tasks.create_task(self._engine.run())
                while not thinking.cancelling():
                    try:
                        await self._attend(site)
                        thinking.cancel()
                    except* Forgotten:
                        pass  # signing in again makes a new bot
        finally:
            self._engine.interrupt()

    async def _find(self, site: Site) -> None:
        """A site where the bot has played is waited for. Any other may be a typing error."""
        if key_of(site.origin, self._name) in self._tokens.read():
            return await site.persist(site.locate)
        try:
            await site.locate()
        except Unreachable as error:
            raise Failure(f"There is no Wallwise site at {site.origin}: {error}.") from error

    async def _attend(self, site: Site) -> None:
        player = await site.persist(lambda: sign_in(site, self._tokens, self._name, self._say))
        attendance = Attendance(site, self._engine, self._say)
        failure = None
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(attendance.run())
            await attendance.arrived.wait()
            standing = "Listed" if attendance.listed else "No socket gets through. Playing unlisted"
            self._say(f"{standing} as {player['name']}: {site.origin}/players/{player['id']}")
            if self._series:
                try:
                    await self._series.play(site, self._engine, self._say)
                except Failure as error:
                    failure = error  # others' live games are still played to their end
                attendance.leave()
        if self._series and self._series.score:
            self._say(f"Against {self._series}.")
        if failure:
            raise failure


def _cancel_on_signals() -> None:
    task, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert task is not None

    def cancel(*_: object) -> None:
        with suppress(RuntimeError):  # a second signal, after the loop has closed
            loop.call_soon_threadsafe(task.cancel)

    signal.signal(signal.SIGINT, cancel)
    signal.signal(signal.SIGTERM, cancel)


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
