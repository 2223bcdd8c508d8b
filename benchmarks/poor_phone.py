"""How long a poor phone waits for a board that takes a move, beside a page with nothing on it.

    python -m benchmarks.poor_phone [--visitors 5] [--handshakes]

Chromium's CPU is slowed four times. All its traffic, the service worker's and the sockets' too,
goes through one slow line. Each visitor comes with an empty cache, leaves, and comes again.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from playwright.async_api import Browser, Page, async_playwright

from tests.browser.conftest import DEVICES, find_chromium
from tests.support.server import Server

ROUND_TRIP_SECONDS = 0.150
DOWN_BYTES_A_SECOND, UP_BYTES_A_SECOND = 1_600_000 / 8, 750_000 / 8
PACKET_BYTES = 1460
CPU_SLOWDOWN = 4
SETTLING_SECONDS = 1.5
"""For the service worker to be installed, and the page's files to be kept."""

BARE = b"<!doctype html><html lang=en><link rel=icon href=data:,><button id=board data-playable>Go"
# A time counts once the frame that shows the board has been drawn.
STOPWATCH = """window.ready = new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("#board[data-playable], #board .lights-player")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["data-playable"] });
});"""
FETCHED = """(before) => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .filter((entry) => entry.responseEnd <= before && entry.transferSize > 0)
  .map((entry) => entry.transferSize)"""


class Visit(NamedTuple):
    seconds: float
    requests: int
    kilobytes: float


class Direction:
    """One way of the line. All connections share its bandwidth, a packet at a time."""

    def __init__(self, bytes_a_second: float) -> None:
        self._rate = bytes_a_second
        self._free_at = 0.0

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        delivery = asyncio.create_task(self._deliver(on_the_way, sink))
        with suppress(OSError):
            while packet := await source.read(PACKET_BYTES):
                self._free_at = max(self._free_at, time.monotonic()) + len(packet) / self._rate
                on_the_way.put_nowait((self._free_at + ROUND_TRIP_SECONDS / 2, packet))
        on_the_way.put_nowait((0, b""))
        await delivery

    @staticmethod
    async def _deliver(
        packets: asyncio.Queue[tuple[float, bytes]], sink: asyncio.StreamWriter
    ) -> None:
        while (next_one := await packets.get())[1] and not sink.is_closing():
            await asyncio.sleep(next_one[0] - time.monotonic())
            sink.write(next_one[1])
        sink.close()


@asynccontextmanager
async def slow_line(port: int, handshakes: bool) -> AsyncIterator[str]:
    down, up = Direction(DOWN_BYTES_A_SECOND), Direction(UP_BYTES_A_SECOND)

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.CancelledError):  # the run is over
            await asyncio.sleep(ROUND_TRIP_SECONDS if handshakes else 0)
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(up.carry(reader, far_writer), down.carry(far_reader, writer))

    async with await asyncio.start_server(connect, "127.0.0.1", 0) as line:
        yield f"http://127.0.0.1:{line.sockets[0].getsockname()[1]}"


async def _serve_bare(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(asyncio.IncompleteReadError, asyncio.CancelledError):
        while await reader.readuntil(b"\r\n\r\n"):
            head = f"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: {len(BARE)}"
            writer.write(f"{head}\r\n\r\n".encode() + BARE)
    writer.close()


async def _visit(page: Page, url: str) -> Visit:
    await page.goto(url, wait_until="commit")
    ready_ms = await page.evaluate("window.ready")
    sizes = await page.evaluate(FETCHED, ready_ms)
    return Visit(ready_ms / 1000, len(sizes), sum(sizes) / 1000)


async def _move(page: Page, name: str) -> None:
    """At once, to show that the board did take a move."""
    if name == "Walls":
        for key in ("ArrowUp", "Enter"):
            await page.press("#board", key)
        await page.wait_for_selector("#board:not([data-ply='0'])")
    elif name == "daily":
        before = await page.inner_text("#moves")
        for key in ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"):
            if await page.inner_text("#moves") == before:
                await page.keyboard.press(key)
        assert await page.inner_text("#moves") != before


async def _visitor(browser: Browser, port: int, site: str, name: str, locale: str) -> list[Visit]:
    calls = f"http://127.0.0.1:{port}/api"  # past the slow line, but with the same cookies
    visits = []
    async with await browser.new_context(**DEVICES["phone"], locale=locale) as context:
        await context.add_init_script(STOPWATCH)
        page = await context.new_page()
        for _ in ("first", "second"):
            path = "/lights/daily"
            if name == "Walls":
                if not visits:
                    await context.request.post(f"{calls}/guests", data={})
                choices = {"mode": "duel", "opponent": "device"}
                game = await context.request.post(f"{calls}/games", data=choices, max_retries=1)
                path = f"/games/{(await game.json())['id']}"
            devtools = await context.new_cdp_session(page)
            await devtools.send("ServiceWorker.enable")
            await devtools.send("ServiceWorker.stopAllWorkers")  # as after half a minute
            await devtools.send("ServiceWorker.disable")
            await devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
            visits.append(await _visit(page, site + path))
            await _move(page, name)
            assert await page.query_selector(f"html[lang|={locale[:2]}]"), f"No {locale} here."
            await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            await asyncio.sleep(0 if name == "bare" or visits[1:] else SETTLING_SECONDS)
            await page.goto("about:blank")
    return visits


async def _measure(port: int, options: argparse.Namespace) -> None:
    bare_server = await asyncio.start_server(_serve_bare, "127.0.0.1", 0)
    async with (
        async_playwright() as playwright,
        slow_line(bare_server.sockets[0].getsockname()[1], options.handshakes) as bare,
        slow_line(port, options.handshakes) as site,
    ):
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        rows = [(bare, "bare", "en")]
        rows += [(site, name, tag) for tag in options.languages for name in ("Walls", "daily")]
        print(f"{'median, slowest':16}{'first':>16}{'second':>16}{'requests':>10}{'kB':>6}")
        for row in rows:
            visitors = [await _visitor(browser, port, *row) for _ in range(options.visitors)]
            firsts, seconds = zip(*visitors, strict=True)
            print(
                f"{' '.join(row[1:]):16}{_times(firsts):>16}{_times(seconds):>16}"
                f"{firsts[-1].requests:>10}{firsts[-1].kilobytes:>6.0f}",
                flush=True,
            )
        await browser.close()


def _times(visits: tuple[Visit, ...]) -> str:
    seconds = [visit.seconds for visit in visits]
    return f"{statistics.median(seconds):.2f}, {max(seconds):.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=5)
    parser.add_argument("--languages", nargs="+", default=["en", "de", "zh-CN"])
    parser.add_argument("--handshakes", action="store_true", help="a connection costs a round trip")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        with server.client() as client:
            client.get("/api/lights/dailies/today").raise_for_status()  # a site makes it ahead
        asyncio.run(_measure(server.port, options))


if __name__ == "__main__":
    main()
