"""Two nodes on PostgreSQL, the second of which acts while the first has not yet committed."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import Barrier, Event

import pytest

from tests.support.events import Tournament
from tests.support.online import finish, start_game
from tests.support.server import Server
from wallwise.db import locks
from wallwise.db.batch import commit_narrowly, commit_together
from wallwise.db.database import Database
from wallwise.db.locks import Lockable, is_narrow, narrow
from wallwise.features.calls import actions as calls
from wallwise.features.events import rounds
from wallwise.features.games import actions as games
from wallwise.features.host import actions as host
from wallwise.features.players import actions as accounts
from wallwise.features.players import store as players_store
from wallwise.features.push import outbox, subscribing
from wallwise.features.push.store import Subscription
from wallwise.features.rooms import actions as rooms
from wallwise.features.rooms import rematches
from wallwise.features.rooms.api import ROOM_QUOTA
from wallwise.node import heartbeat, presence
from wallwise.play.errors import Refusal

WAITING = "SELECT count(*) FROM pg_locks WHERE NOT granted"


@pytest.fixture
def database_url(postgres, postgres_template):
    return postgres.new_database(copy_of=postgres_template)


class Nodes:
    def __init__(self, site, other):
        self.site, self.databases = site, {"a": site.database, "b": other}
        self.waited = False
        """Whether the second node had to wait for the first."""
        self.took_the_site = set()

    def race(self, first, second):
        """Each is a use case and its arguments. Gives each one's result, or its refusal's code."""
        uncommitted = Event()

        def let_second_act():
            uncommitted.set()
            with self.site.database.reading() as connection:
                while not (later.done() or self.waited):
                    self.waited = bool(connection.exec_driver_sql(WAITING).scalar())
                    time.sleep(0.002)

        self.waited = False
        with ThreadPoolExecutor() as thread:
            later = thread.submit(lambda: uncommitted.wait(10) and self.write("b", *second))
            return self.write("a", *first, then=let_second_act), later.result()

    def write(self, node, use_case, *args, then=lambda: None):
        def work(connection):
            if is_narrow(use_case) and "locks" not in connection.info:
                self.took_the_site.add(use_case)
            result = use_case(connection, self.site.now(node), *args)
            then()
            return result

        alone = use_case is not games.move
        commit = commit_narrowly if is_narrow(use_case) else partial(commit_together, alone=alone)
        [outcome] = commit(self.databases[node], [work])
        if isinstance(outcome.error, Refusal):
            return outcome.error.code
        assert outcome.error is None
        return outcome.value


@pytest.fixture
def nodes(site, database_url):
    with closing(Database(database_url)) as other:
        nodes = Nodes(site, other)
        yield nodes
    assert not nodes.took_the_site


def live_games(site, player):
    return [saved.id for saved in site(games.live_games, player.id)]


def test_strangers_start_and_end_games_without_waiting_for_each_other(site, nodes):
    ann, bob, cat, dan = site.guests(4)
    codes = [site(rooms.create, one, "duel", True).code for one in (ann, cat)]
    one, other = nodes.race((rooms.join, bob, codes[0]), (rooms.join, dan, codes[1]))
    assert not nodes.waited
    for room in (one, other):
        site.play(room.game_id, 6)
    nodes.race((games.resign, one.game_id, ann.id), (games.resign, other.game_id, cat.id))
    assert not nodes.waited
    assert site.ledger(bob) == site.ledger(dan) == [25]


def test_a_heartbeat_waits_for_nobody_unless_it_finds_an_outage(site, nodes):
    beat = narrow(lambda *args: heartbeat.beat(*args, False, []))
    site.beat("a"), site.beat("b")
    nodes.race((accounts.create_guest,), (beat,))
    assert not nodes.waited
    site.ms += 2 * heartbeat.GAP_MS
    nodes.race((accounts.create_guest,), (beat,))
    assert nodes.waited
    nodes.took_the_site.remove(beat)


@pytest.mark.parametrize("move_is_first", [True, False])
def test_story_1_either_the_move_stands_or_the_flag(site, nodes, move_is_first):
    saved = site.play(site.start(site.guests(2)), 6)
    move = (games.move, saved.id, site.mover(saved), 6, saved.game.record.position.legal_moves()[0])
    site.ms = saved.game.deadline - 1
    flag = (narrow(lambda db, now: games.fire_deadline(db, now._replace(ms=now.ms + 1), saved.id)),)
    answers = nodes.race(move, flag) if move_is_first else nodes.race(flag, move)
    game = site.game(saved).game
    assert (game.record.move_count, game.over) == ((7, False) if move_is_first else (6, True))
    assert isinstance(answers[1], str) != move_is_first


def test_story_3_a_game_that_both_nodes_flag_is_scored_once(site, nodes):
    players = [site.guest(rating=200) for _ in range(2)]
    saved = site.play(site.start(players), 6)
    site.ms = saved.game.deadline
    nodes.race((games.fire_deadline, saved.id), (games.fire_deadline, saved.id))
    assert sorted(site.ledger(player) for player in players) == [[200, -10], [200, 25]]


def test_story_10_of_two_tabs_the_last_to_close_leaves_the_seat_away(site, nodes):
    site.beat("a"), site.beat("b")
    saved = site.start(site.guests(2))
    here, there = site.sit(saved, 0, "a"), site.sit(saved, 0, "b")
    nodes.race((presence.depart, here), (presence.depart, there))
    assert site.game(saved).game.seats[0].away
    site(presence.arrive, there)
    nodes.race((presence.arrive, here), (presence.depart, there))
    assert not site.game(saved).game.seats[0].away


def test_story_10_a_move_from_two_tabs_is_played_once(site, nodes):
    saved = site.start(site.guests(2))
    move = (games.move, saved.id, site.mover(saved), 0, saved.game.record.position.legal_moves()[0])
    assert [answer.game.record.ply for answer in nodes.race(move, move)] == [1, 1]
    assert site.game(saved).version == saved.version + 1


def test_story_12_both_of_a_players_games_reach_the_rating(site, nodes):
    player, rival, *others = (site.guest(rating=200) for _ in range(5))
    table = site.play(site.start([player, *others]), moves=16)
    for leaver in (player, others[0]):
        site(games.resign, table.id, leaver.id)
    duel = site.play(site.start([player, rival]), moves=6)
    nodes.race((games.resign, table.id, others[1].id), (games.resign, duel.id, player.id))
    after = site.profile(player).player
    assert (sorted(site.ledger(player)), after.points, after.losses) == ([-25, -10, 200], 165, 2)


def test_story_13_rematch_pressed_twice_by_both_starts_one_game(site, nodes):
    ann, bob = site.guests(2)
    last = site.win(ann, bob)
    nodes.race((rematches.ask, last.id, ann.id), (rematches.ask, last.id, bob.id))
    assert live_games(site, ann) == live_games(site, bob) == [site.game(last).next_game]

    last = site(games.resign, site.game(last).next_game, ann.id)
    site(rematches.ask, last.id, ann.id)
    answers = nodes.race((rematches.ask, last.id, bob.id), (rematches.ask, last.id, bob.id))
    assert [answer.next_game for answer in answers] == live_games(site, ann) * 2


@pytest.mark.parametrize("terms", [{}, {"days": 3}], ids=["story 14", "story 4 by the day"])
def test_the_last_seat_goes_to_one(site, nodes, terms):
    ann, bob, cat = site.guests(3)
    code = site(rooms.create, ann, "duel", True, **terms).code
    room, refusal = nodes.race((rooms.join, bob, code), (rooms.join, cat, code))
    assert (refusal, live_games(site, ann), live_games(site, cat)) == (
        "room_full",
        [room.game_id],
        [],
    )


def test_a_player_whose_two_rooms_fill_at_once_gets_one_game(site, nodes):
    ann, bob, cat = site.guests(3)
    codes = [site(rooms.create, ann, "duel").code for _ in range(2)]
    room, other = nodes.race((rooms.join, bob, codes[0]), (rooms.join, cat, codes[1]))
    assert (live_games(site, ann), other.waiting) == ([room.game_id], True)


def test_quick_play_pairs_two_who_ask_at_once_and_passes_a_room_that_has_just_filled(site, nodes):
    ann, bob, cat, dan, eve = site.guests(5)
    opened, joined = nodes.race((rooms.quick_play, ann, "duel"), (rooms.quick_play, bob, "duel"))
    assert (joined.code, joined.waiting) == (opened.code, False)
    code = site(rooms.quick_play, cat, "duel").code
    _, own = nodes.race((rooms.join, dan, code), (rooms.quick_play, eve, "duel"))
    assert [member.player_id for member in own.members] == [eve.id]


def test_a_quota_holds_for_two_calls_at_once(site, nodes):
    ann = site.guest()
    create = (ROOM_QUOTA.guarding(rooms.create, ann.id, scale=0.01), ann, "duel")
    assert is_narrow(create[0])
    assert nodes.race(create, create)[1] == "limit_reached"


def test_a_player_who_is_being_banned_takes_no_seat(site, nodes):
    ann, bob = site.guests(2)
    code = site(rooms.create, ann, "duel").code
    assert nodes.race((host.ban, bob.id), (rooms.join, bob, code))[1] == "banned"


def test_story_6_by_the_day_one_push_is_sent(site, nodes):
    ann, origin = site.guest(), "https://push.invalid"
    token = accounts.hashed(site(accounts.issue_token, ann))
    site(subscribing.subscribe, Subscription(token, ann.id, f"{origin}/1", "", "", "en", ""), 1)
    site(calls.call, ann.id, "game:a", "turn")
    assert site(outbox.claim, [origin], {origin: outbox.AT_ONCE}) == []  # it is queued only
    claim = (outbox.claim, [origin], {})
    assert [len(claims) for claims in nodes.race(claim, claim)] == [1, 0]


def test_story_4_of_events_one_round_starts_and_its_last_two_games_end_it(site, nodes):
    swiss = Tournament(site, "swiss", players=4, rounds=1)
    begin = (rounds.begin_round, swiss.code, 1, 1, [(1, 2), (3, 4)])
    nodes.race(begin, begin)
    one, other = swiss.view()["games"]
    nodes.race(*((games.resign, game["id"], game["players"][0]) for game in (one, other)))
    assert swiss.view()["final"]


def test_two_that_each_hold_what_the_other_needs_both_finish(site, nodes):
    ann, bob = site.guests(2)
    both_hold_one, met = Barrier(2), set()

    @narrow
    def count_for_both(connection, _now, own, other):
        wins = players_store.by_id(connection, own).wins
        if own not in met:
            met.add(own)
            both_hold_one.wait(10)
        losses = players_store.by_id(connection, other).losses
        players_store.update(connection, own, wins=wins + 1)
        players_store.update(connection, other, losses=losses + 1)

    with ThreadPoolExecutor() as threads:
        ids = [ann.id, bob.id]
        list(threads.map(nodes.write, "ab", [count_for_both] * 2, ids, ids[::-1]))
    assert {(one.wins, one.losses) for one in (site(accounts.find, key) for key in ids)} == {(1, 1)}


@pytest.mark.parametrize("error", [ZeroDivisionError(), locks.Busy([(Lockable.QUEUE, "taken")])])
def test_narrow_work_that_fails_leaves_what_came_before_it_committed_once(site, error):
    def create(connection):
        return accounts.create_guest(connection, site.now())

    def fail(connection):
        create(connection)
        raise error

    queued, errors = [create, fail, create], []
    while queued:
        outcomes = commit_narrowly(site.database, queued)
        errors += [outcome.error for outcome in outcomes]
        del queued[: len(outcomes)]
    assert errors == [None, error, None]
    assert site(lambda db, _: db.exec_driver_sql("SELECT count(*) FROM players").scalar()) == 2


def test_stories_13_and_14_on_two_servers(tmp_path, database_url):
    with (
        Server(tmp_path / "a", database=database_url) as a,
        Server(tmp_path / "b", database=database_url) as b,
        ThreadPoolExecutor(4) as threads,
    ):

        def post_at_once(clients, path):
            return list(threads.map(lambda client: client.post(path), clients))

        for _ in range(3):
            owner, *others = (server.guest() for server in (a, b, a, b))
            code = owner.post("/api/rooms", json={"mode": "duel"}).json()["code"]
            answers = post_at_once(others, f"/api/rooms/{code}/join")
            assert sorted(answer.status_code for answer in answers) == [200, 409, 409]

            players = [a.guest(), b.guest()]
            last = finish(start_game(*players, public=True), players[0])
            answers = post_at_once(players * 2, f"/api/games/{last['id']}/rematch")
            [started] = {answer.raise_for_status().json()["next_game"] for answer in answers} - {
                None
            }
            live = players[0].get("/api/me/games/live").json()["games"]
            assert [game["id"] for game in live] == [started]
    assert "Traceback" not in a.log.read_text() + b.log.read_text()
