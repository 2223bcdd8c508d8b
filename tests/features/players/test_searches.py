"""Searches on their way from a request, or from the AI's turn, to the queue."""

import asyncio
import http.client
import json
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from types import SimpleNamespace

from tests.lights.samples import CASES
from tests.support.loops import run_to_end
from tests.support.server import Server
from wallwise.features.games import actions as games
from wallwise.features.games.ai_turns import AiTurns
from wallwise.features.puzzles import trials
from wallwise.lights import Level, replay, solve
from wallwise.lights.hint import hint
from wallwise.node.search_pool import SearchPool
from wallwise.node.search_process import SearchProcess

HARD = "L11PVuX2eP3ZIZrluNHn9KYJLtcn7St0UHUqJ9EZ0K6Y7HHDntLBWKMRBYkTPEcFQ49587oeNxvOAtioqYUKGNr"


def test_a_trial_gives_the_full_searchs_answer_or_none():
    settled = 0
    for case in CASES["verdicts"]:
        level = Level.from_dict(case["level"])
        for after in ["", *replay(level, "").legal_moves()]:
            if found := trials.try_solve(level, after):
                assert replace(found, nodes=0) == replace(solve(level, after=after), nodes=0)
            if advice := trials.try_hint(level, after):
                assert advice == hint(level, after)
                settled += 1
    assert settled >= len(CASES["verdicts"])
    assert trials.try_solve(Level.parse(HARD)) is None
    assert trials.try_hint(Level.parse(HARD)) is None


def wait_for_jobs(client, enough):
    while True:
        lines = client.get("/metrics").text.splitlines()
        [jobs] = [line.split()[1] for line in lines if line.startswith("wallwise_search_jobs")]
        if enough(float(jobs)):
            return
        time.sleep(0.1)


def test_searches_whose_callers_have_gone_are_dropped(tmp_path):
    """Left in the queue, they would take longer than any test may."""
    with Server(tmp_path, search_processes=1) as server, server.client() as client:
        with ExitStack() as callers:
            for _ in range(100):
                caller = http.client.HTTPConnection("127.0.0.1", server.port)
                callers.enter_context(closing(caller))
                body = json.dumps({"level": HARD})
                caller.request(
                    "POST", "/api/lights/solve", body, {"Content-Type": "application/json"}
                )
            wait_for_jobs(client, lambda jobs: jobs > 90)
            assert client.post("/api/lights/levels", json={}).is_success
        wait_for_jobs(client, lambda jobs: jobs <= 1)
    assert server.log.read_text().count("ERROR") == 0
    assert "Traceback" not in server.log.read_text()


def test_the_ai_answers_players_in_turn_and_a_low_skill_at_once(site, monkeypatch):
    greedy, patient, beginner = site.guests(3)
    start = games.start_position("duel", None, first=1)
    owners = {}
    for name, player, skill in [
        *[("greedy", greedy, 20)] * 3,
        ("patient", patient, 20),
        ("beginner", beginner, 1),
    ]:
        owners[site(games.start_local, player.id, start, skill).id] = name
        site.ms += 1000
    answered = []

    async def call(use_case, *args, **kwargs):
        result = site(use_case, *args, **kwargs)
        answered.extend(owners.pop(key) for key in list(owners) if site.game(key).game.record.ply)
        return result

    async def think(_process, _job):
        await asyncio.sleep(0)
        return "e8"

    async def story():
        with closing(SearchPool(1)) as workers:
            await AiTurns(SimpleNamespace(read=call, write=call, searches=workers)).start_due()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    monkeypatch.setattr(SearchProcess, "run", think)
    run_to_end(story())
    assert answered == ["greedy", "beginner", "patient", "greedy", "greedy"]
