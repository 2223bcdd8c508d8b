"""The use cases on a real database, with a clock that the test turns."""

from datetime import datetime
from itertools import count
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from wallwise.app import FEATURES
from wallwise.features.calls import actions as calls
from wallwise.features.calls import store as calls_store
from wallwise.features.games import actions as games
from wallwise.features.games import store as games_store
from wallwise.features.ladder import store as ladder_store
from wallwise.features.players import actions as accounts
from wallwise.features.players.views import me_view
from wallwise.features.rooms import actions as rooms
from wallwise.features.rooms.store import waiting_for
from wallwise.features.streaks import actions as streaks
from wallwise.node import heartbeat, presence
from wallwise.node.now import Now
from wallwise.node.store import Socket
from wallwise.play.errors import Refusal


class Site:
    def __init__(self, database):
        self.database = database
        self.zone = ZoneInfo("UTC")
        self.set_time("2027-03-01 12:00Z")
        self.sockets = []
        self.numbers = count()

    def set_time(self, text):
        self.ms = round(datetime.fromisoformat(text).timestamp() * 1000)

    def now(self, node="a"):
        return Now(self.ms, self.zone, node, FEATURES)

    def __call__(self, use_case, *args, node="a", **kwargs):
        with self.database.writing() as connection:
            return use_case(connection, self.now(node), *args, **kwargs)

    def wait(self, seconds, nodes=()):
        """Time passes with the site up: these nodes beat, and deadlines fire."""
        end = self.ms + round(seconds * 1000)
        while self.ms < end:
            self.ms = min(end, self.ms + 2000) if nodes else end
            for node in nodes:
                self.beat(node)
            for game_id in self(games.past_deadline):
                self(games.fire_deadline, game_id)
        self(rooms.sweep)
        self(calls.remind)

    def beat(self, node, interrupted=False):
        held = [socket for socket in self.sockets if socket.node_id == node]
        self(heartbeat.beat, interrupted, held, node=node)

    def guest(self, rating=0, **options):
        player, _ = self(accounts.create_guest, **options)
        if rating:
            entry = ladder_store.Entry(player.id, "earlier", rating, at=0)
            self(lambda db, now: ladder_store.record(db, entry, now.site_day.replace(year=2020)))
        return player

    def guests(self, number):
        return [self.guest() for _ in range(number)]

    def profile(self, player):
        player = self(accounts.find, player.id)
        return SimpleNamespace(
            player=player,
            streak=self(streaks.streak_of, player),
            live_game=self(me_view, player.id).live_game,
            rooms=self(lambda db, _: waiting_for(db, player.id)),
        )

    def start(self, players, public=True, **terms):
        """A game in which the players, returned in turn order, have no sockets yet."""
        mode = "four" if len(players) == 4 else "duel"
        room = self(rooms.create, players[0], mode, public, **terms)
        for player in players[1:]:
            room = self(rooms.join, player, room.code)
        return self.game(room.game_id)

    def game(self, game):
        return self(games.find, getattr(game, "id", game))

    def mover(self, game):
        saved = self.game(game)
        return saved.occupants[saved.game.turn].player_id

    def play(self, game, moves=1):
        for _ in range(moves):
            saved = self.game(game)
            record = saved.game.record
            wall = record.position.legal_moves()[-1]
            saved = self(games.move, saved.id, self.mover(saved), record.ply, wall)
        return saved

    def win(self, winner, *losers, moves=16, **terms):
        game = self.start([winner, *losers], **terms)
        self.play(game, moves) if moves else None
        for loser in losers:
            game = self(games.resign, game.id, loser.id)
        return game

    def connect(self, player_id, topic, seat=None, node="a"):
        socket = Socket(f"socket{next(self.numbers)}", node, player_id, topic, seat)
        self.sockets.append(socket)
        self(presence.arrive, socket, node=node)
        return socket

    def sit(self, game, seat, node="a"):
        return self.connect(game.occupants[seat].player_id, games_store.topic(game.id), seat, node)

    def disconnect(self, socket):
        self.sockets.remove(socket)
        self(presence.depart, socket, node=socket.node_id)

    def calls(self, player):
        """The kind of each unseen call, by what it is about."""
        unseen = self(lambda db, _: calls_store.unseen(db, getattr(player, "id", player)))
        return {call.about: call.kind for call in unseen}

    def refusal(self, use_case, *args, **kwargs):
        try:
            self(use_case, *args, **kwargs)
        except Refusal as refusal:
            return refusal.code
        return None

    def ledger(self, player):
        return [entry.change for entry in self(lambda db, _: ladder_store.entries(db, player.id))]
