"""Compiling, which happens once per install, kept out of the way of pages and clocks."""

import asyncio
import logging
from importlib import import_module

from wallwise.site.turns import Asker
from wallwise.site.workers import Workers
from wallwise.walls import Position

PATIENCE_SECONDS = 5
THE_SITE = Asker("")

log = logging.getLogger(__name__)


def load_rules() -> None:
    """Before the site opens, so that no move ever waits for the compiler."""
    position = Position.parse(str(Position.start("four")))
    position.legal_moves()
    position.play("e4h").play("b6").without(0).refusals()


async def load_searches(workers: Workers) -> None:
    async with asyncio.TaskGroup() as group:
        loading = [group.create_task(workers.run(THE_SITE, "dear", job)) for job in SEARCH_LOADERS]
        _, compiling = await asyncio.wait(loading, timeout=PATIENCE_SECONDS)
        if compiling:
            log.info("Compiling the AI and the solver, once per install. The site is open.")
    if compiling:
        log.info("The AI and the solver are ready.")
    # From the cache by now, so that no visitor gets a cold process.
    for job in (*SEARCH_LOADERS, _load_jobs):
        await workers.run_in_each(job)
    log.debug("Every search process is loaded.")


def _load_jobs() -> None:
    """A job's module is imported with its first use, and these bring the whole store along."""
    for name in "ai_turns", "analysis", "search_costs":
        import_module(f"wallwise.site.{name}")


def _load_engine() -> None:
    from wallwise.walls.engine import warm_up

    warm_up()


def _load_lights() -> None:
    from wallwise.lights.solver import warm_up

    warm_up()


SEARCH_LOADERS = (_load_lights, _load_engine)
