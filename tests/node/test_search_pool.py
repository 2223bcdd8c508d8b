"""The order in which searches get a process. Nothing here is timed."""

import asyncio
import multiprocessing
import os
import signal
import time
from contextlib import closing
from functools import partial

import pytest

from tests.support.loops import run_to_end
from wallwise.node import limits
from wallwise.node.search_pool import SearchPool
from wallwise.node.search_queue import Asker, Turns
from wallwise.play.errors import Refusal

ANN, BEN = Asker("school", "ann"), Asker("school", "ben")


def served(turns, count=None):
    return " ".join(turns.pop() for _ in range(count or len(turns)))


def queue(**askers):
    turns = Turns()
    for item, asker in askers.items():
        turns.add(item, asker)
    return turns


def test_classmates_take_turns_and_so_do_those_with_no_player():
    turns = queue(a1=ANN, a2=ANN, a3=ANN, b1=BEN, b2=BEN, n1=Asker("school"))
    assert served(turns) == "a1 b1 n1 a2 b2 a3"


def test_more_players_earn_an_address_no_more_turns():
    turns = queue(a=ANN, b=BEN, c=Asker("school", "cy"), h1=Asker("home"), h2=Asker("home"))
    assert served(turns) == "a h1 b h2 c"


@pytest.mark.parametrize("newcomer", [BEN, Asker("home")])
def test_a_newcomer_is_next_but_cannot_keep_the_others_waiting(newcomer):
    turns = queue(a1=ANN, a2=ANN, a3=ANN)
    assert served(turns, 1) == "a1"
    turns.add("n1", newcomer)
    assert served(turns, 1) == "n1"
    turns.add("n2", newcomer)
    assert served(turns) == "a2 n2 a3"


class Searches:
    """Each holds its process until the test ends it."""

    def __init__(self, workers):
        self.workers, self.tasks, self.running = workers, {}, []

    async def ask(self, asker, lane, names):
        for name in names.split():
            self.tasks[name] = asyncio.create_task(self._hold(asker, lane, name))
        return await self._settled()

    async def end(self, names):
        for name in names.split():
            self.tasks[name].cancel()
        return await self._settled()

    async def _hold(self, asker, lane, name):
        async with self.workers.turn(asker, lane):
            self.running.append(name)
            try:
                await asyncio.Event().wait()
            finally:
                self.running.remove(name)

    async def _settled(self):
        for _ in range(5):
            await asyncio.sleep(0)
        return " ".join(self.running)


def told(story, processes=1):
    async def tell():
        with closing(SearchPool(processes)) as workers:
            await story(Searches(workers))

    run_to_end(tell())


def test_a_quick_search_does_not_wait_for_dear_ones_even_its_askers_own():
    async def story(searches):
        assert await searches.ask(ANN, "dear", "d1 d2 d3 d4") == "d1 d2"
        assert await searches.ask(ANN, "quick", "q1") == "d1 d2 q1"
        assert await searches.end("q1") == "d1 d2"
        await searches.ask(BEN, "dear", "ben")
        assert await searches.end("d1") == "d2 ben"

    told(story, processes=2)


def test_quick_searches_borrow_idle_processes_but_cannot_starve_a_dear_one():
    async def story(searches):
        assert await searches.ask(ANN, "quick", "q1 q2 q3") == "q1 q2"
        await searches.ask(BEN, "dear", "d1")
        assert await searches.end("q1") == "q2 d1"

    told(story)


def test_a_search_that_is_given_up_leaves_the_queue_even_as_its_turn_comes():
    async def story(searches):
        await searches.ask(ANN, "dear", "d1 d2 d3 d4")
        await searches.end("d2")
        assert searches.workers.jobs == 3
        assert await searches.end("d1 d3") == "d4"
        assert (await searches.end("d4"), searches.workers.jobs) == ("", 0)

    told(story)


def test_a_full_lane_refuses_visitors_but_neither_the_ai_nor_the_other_lane():
    async def story(searches):
        run = partial(searches.workers.run, ANN, job=partial(abs, -7))
        await searches.ask(ANN, "dear", "d1")
        full = [asyncio.create_task(run("dear")) for _ in range(limits.SEARCHES_PER_NODE)]
        await searches.ask(Asker("ben"), "dear", "ai")
        with pytest.raises(Refusal, match="busy"):
            await run("dear")
        assert await run("quick") == 7
        assert await searches.end("d1") == "ai"
        await searches.end("ai")
        assert set(await asyncio.gather(*full)) == {7}

    told(story)


def test_a_process_is_not_handed_on_until_its_abandoned_job_has_ended(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")

    async def story(searches):
        abandoned = asyncio.create_task(searches.workers.run(ANN, "dear", pipe.read_text))
        await searches.ask(BEN, "dear", "next")
        abandoned.cancel()
        assert await searches.end("") == ""
        await asyncio.to_thread(pipe.write_text, "")
        while not searches.running:
            await asyncio.sleep(0.01)
        assert searches.running == ["next"]

    told(story)


def test_a_process_that_died_idle_is_logged_and_costs_the_next_visitor_nothing(caplog):
    async def story(searches):
        first = await searches.workers.run(ANN, "quick", os.getpid)
        os.kill(first, signal.SIGKILL)
        assert await searches.workers.run(BEN, "quick", os.getpid) != first

    told(story)
    assert caplog.messages == ["A search process died, and is being replaced."]


def test_a_job_that_kills_every_process_is_refused():
    async def story(searches):
        with pytest.raises(Refusal, match="interrupted"):
            await searches.workers.run(ANN, "dear", partial(os._exit, 1))
        assert searches.workers.jobs == 0

    told(story)


def test_closing_ends_no_process_but_its_own():
    other = multiprocessing.get_context("spawn").Process(target=time.sleep, args=[60], daemon=True)
    other.start()
    SearchPool(1).close()
    other.join(0.2)
    assert other.is_alive()
    other.kill()
