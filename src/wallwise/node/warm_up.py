"""Compiling, which happens once per install, kept out of the way of pages and clocks."""

import asyncio
import logging
from collections.abc import Sequence

from wallwise.node.feature import Feature
from wallwise.node.search_pool import SearchPool
from wallwise.node.search_queue import Asker
from wallwise.walls import Position

PATIENCE_SECONDS = 5
THE_SITE = Asker("")

log = logging.getLogger(__name__)


def load_rules() -> None:
    """Before the site opens, so that no move ever waits for the compiler."""
    position = Position.parse(str(Position.start("four")))
    position.legal_moves()
    position.play("e4h").play("b6").without(0).refusals()


async def load_searches(pool: SearchPool, features: Sequence[Feature]) -> None:
    loaders = [feature.warm_up for feature in features if feature.warm_up]
    async with asyncio.TaskGroup() as group:
        loading = [group.create_task(pool.run(THE_SITE, "dear", job)) for job in loaders]
        _, compiling = await asyncio.wait(loading, timeout=PATIENCE_SECONDS)
        if compiling:
            log.info("Compiling the AI and the solver, once per install. The site is open.")
    if compiling:
        log.info("The AI and the solver are ready.")
    # From the cache by now, so that no visitor gets a cold process.
    for job in loaders:
        await pool.run_in_each(job)
    log.debug("Every search process is loaded.")
