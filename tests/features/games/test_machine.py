"""Whatever happens to a game, in whatever order, its clocks and points stay honest."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from wallwise.features.games import actions as games
from wallwise.features.players import actions as accounts
from wallwise.node import heartbeat
from wallwise.play.errors import Refusal

SEATS = st.integers(0, 3)


class GameMachine(RuleBasedStateMachine):
    def __init__(self, site):
        super().__init__()
        self.site = site
        self.outage = False

    @initialize(
        size=st.sampled_from([2, 4]), rating=st.sampled_from([0, 7, 600]), long=st.booleans()
    )
    def start(self, size, rating, long):
        self.site.beat("a")
        self.players = [self.site.guest(rating * seat) for seat in range(size)]
        self.game = self.site.start(self.players, bank_seconds=180)
        if long:
            self.site.play(self.game, moves=4 * size)
        self.before, self.then = self.site.game(self.game).game, self.site.ms

    def teardown(self):
        self.site(heartbeat.retire, ["a"])
        self.site.sockets.clear()
        for player in self.players:
            self.site(games.resign, self.game.id, player.id)

    @rule(choice=st.integers(0, 200))
    def move(self, choice):
        record = self.before.record
        legal = record.position.legal_moves() or ["e5"]
        with suppress(Refusal):
            mover = self.site.mover(self.game)
            self.site(games.move, self.game.id, mover, record.ply, legal[choice % len(legal)])

    @rule(seconds=st.sampled_from([0.5, 3, 12, 29.5, 30.5]), noticed=st.booleans())
    def wait(self, seconds, noticed):
        if noticed:
            self.site.wait(seconds)
        else:
            self.site.ms += round(seconds * 1000)

    @rule(seat=SEATS)
    def connect(self, seat):
        self.site.sit(self.game, seat % len(self.players))

    @rule(seat=SEATS)
    def drop(self, seat):
        seat %= len(self.players)
        sockets = [socket for socket in self.site.sockets if socket.seat == seat]
        self.site.disconnect(sockets[0] if sockets else self.site.sit(self.game, seat))

    @rule(seat=SEATS)
    def resign(self, seat):
        self.site(games.resign, self.game.id, self.players[seat % len(self.players)].id)

    @rule(seconds=st.sampled_from([5, 120]))
    def go_down(self, seconds):
        self.site.ms += seconds * 1000
        self.site.sockets.clear()
        self.site.beat("a", interrupted=True)
        self.outage = True
        after = self.site.game(self.game).game
        assert [seat[1::2] for seat in after.seats] == [seat[1::2] for seat in self.before.seats]

    @invariant()
    def the_game_stays_honest(self):
        after = self.site.game(self.game).game
        if not self.outage:
            self.check_no_time_came_back(self.before, after)
        if self.before.over:
            assert after == self.before
        for player in self.players:
            stored = self.site(accounts.find, player.id)
            assert stored.wins + stored.losses + stored.draws == after.over
            assert stored.points == sum(self.site.ledger(player)) >= 0
        self.before, self.then, self.outage = after, self.site.ms, False

    def check_no_time_came_back(self, before, after):
        now = self.site.ms
        for seat in range(len(self.players)):
            # A flag that is noticed late charges only up to its own instant.
            began = min(self.then, before.deadline or self.then)
            assert after.bank_left(seat, now) <= before.bank_left(seat, began)
            if before.seats[seat].away and after.seats[seat].away:
                assert after.seats[seat].away_since == before.seats[seat].away_since
        if (after.record.move_count, after.turn, after.over) == (
            before.record.move_count,
            before.turn,
            False,
        ):
            assert after.move_time_left(now) == max(
                0, before.move_time_left(self.then) - (now - self.then)
            )


def test_clocks_results_and_ledgers_hold_through_any_events(site):
    quick = settings(max_examples=30, stateful_step_count=20)
    run_state_machine_as_test(lambda: GameMachine(site), settings=quick)
