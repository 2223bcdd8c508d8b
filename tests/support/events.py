"""An event on the `site` fixture, with its pairing done in the test's own process."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from tests.support.loops import run_to_end
from wallwise.features.events import board, entering, lifecycle, rounds, ticking
from wallwise.features.events.api import NewEvent
from wallwise.features.events.race.levels import draw_levels
from wallwise.features.events.views import event_view
from wallwise.features.games import actions as games


class NodeOfSite:
    """As much of a node as an event's duties ask for."""

    stopping = False

    def __init__(self, site):
        self.site = site
        self.searches = self
        self.while_pairing = []

    async def write(self, use_case, *args):
        return self.site(use_case, *args)

    read = read_slowly = write

    @asynccontextmanager
    async def turn(self, *_):
        yield self

    async def run(self, job):
        if self.while_pairing:
            self.while_pairing.pop(0)()
        return job()


class Tournament:
    def __init__(self, site, format, players=0, **options):
        self.site, self.node = site, NodeOfSite(site)
        self.organiser = site.guest()
        planned = NewEvent(format=format, **options).planned(self.organiser.id)
        levels = draw_levels(planned.levels, 1) if planned.levels else []
        self.code = site(lifecycle.create, planned, levels).code
        self.format = format
        self.players = [self.join() for _ in range(players)]

    def join(self, player=None, name=None):
        player = player or self.site.guest()
        self.site(entering.join, self.code, player, name)
        return player

    def view(self, player=None):
        return event_view(self.site(board.look, self.code), player, self.site.ms)

    def status(self, player):
        return self.view(player)["you"]["status"]

    def scores(self):
        return {row["id"]: row["score"] for row in self.view()["standings"]}

    def start(self):
        if self.format == "swiss":
            self.run(rounds.start_round(self.node, self.code, self.view()["round"]))
        else:
            self.site(lifecycle.start_clock, self.code)
            self.wait(0)
        return self.view()

    def wait(self, seconds):
        self.site.wait(seconds)
        self.run(ticking.tick(self.node))

    def run(self, coroutine):
        def clock():
            return self.site.ms

        with patch.object(rounds, "wall_clock", clock), patch.object(ticking, "wall_clock", clock):
            return run_to_end(coroutine)

    def lose(self, player_id, moves=6):
        game = next(one for one in self.view()["games"] if player_id in one["players"])
        if moves:
            self.site.play(game["id"], moves)
        self.site(games.resign, game["id"], player_id)

    def finish_games(self):
        """Whoever moved first wins."""
        for game in self.view()["games"]:
            if not game["over"]:
                self.lose(game["players"][1])
