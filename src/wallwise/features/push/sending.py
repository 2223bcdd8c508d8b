"""The duty that sends pushes. Each waits for its service in a task, so it holds no thread."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from importlib import import_module

from wallwise.db.errors import Unavailable
from wallwise.features.push import keys, outbox, wanted
from wallwise.features.push.outbox import Claimed
from wallwise.node.node import Node
from wallwise.web.catalogues import ENGLISH, find_catalogues

BETWEEN_BATCHES_SECONDS = 0.1

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._catalogues = find_catalogues(node.settings.translations)
        self._on_way: Counter[str] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()

    async def send_all_due(self) -> None:
        while await self._start_some():
            await asyncio.sleep(BETWEEN_BATCHES_SECONDS)

    async def _start_some(self) -> bool:
        """Says whether it got anything done, since more may be waiting."""
        node = self._node
        due = await node.read(outbox.due)
        if not any(due):
            return False
        if due.wanted:
            await node.write(wanted.call_players)
        claims = await node.write(outbox.claim, node.settings.push_origins, dict(self._on_way))
        for claimed in claims:
            self._on_way[claimed.push.service] += 1
            task = asyncio.create_task(self._send(claimed))
            self._tasks.add(task)  # the loop holds it only weakly
            task.add_done_callback(self._tasks.discard)
        return due.calls or due.wanted or bool(claims)

    async def _send(self, claimed: Claimed) -> None:
        node, service = self._node, claimed.push.service
        await asyncio.to_thread(import_module, f"{__package__}.posting")
        from wallwise.features.push.posting import NoAnswer, post, seal  # loaded off the loop

        catalogue = self._catalogues.get(claimed.subscription.language, ENGLISH)
        key, contact = node.site_values[keys.SITE_VALUE], node.settings.push_contact
        try:
            answer = await post(await asyncio.to_thread(seal, claimed, catalogue, key, contact))
        except NoAnswer as reason:
            log.warning("The push service %s gave no answer: %s", service, reason)
            return
        finally:
            self._on_way[service] -= 1
        if answer.status >= 300 and not answer.gone:
            log.warning("The push service %s answered %d.", service, answer.status)
        if answer.gone or answer.try_again:
            with suppress(Unavailable):
                await node.write(outbox.settle, claimed, answer)
