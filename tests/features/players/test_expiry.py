from datetime import date
from types import SimpleNamespace

import pytest

from tests.support.loops import run_to_end
from wallwise.app import FEATURES
from wallwise.features.dailies import actions as dailies
from wallwise.features.games import actions as games
from wallwise.features.host import actions as admin
from wallwise.features.ladder.store import tallies
from wallwise.features.players import actions as accounts
from wallwise.features.players import expiry
from wallwise.features.players import store as players_store
from wallwise.features.rooms import actions as rooms
from wallwise.features.streaks import store as streaks_store
from wallwise.lights import generate
from wallwise.node.expiry import ROUND_SECONDS
from wallwise.node.settings import Settings
from wallwise.play.errors import Refusal
from wallwise.walls import Position


def expire(site):
    async def run(*call):
        return site(*call)

    node = SimpleNamespace(read=run, write=run, settings=Settings())
    for duty in (duty for feature in FEATURES for duty in feature.duties(node)):
        if duty.pause_seconds == ROUND_SECONDS:
            run_to_end(duty.run())


def exists(site, player):
    return site(lambda db, _: players_store.by_id(db, player.id)) is not None


def test_only_old_guests_with_nothing_expire(site, monkeypatch):
    monkeypatch.setattr(expiry, "BATCH", 2)
    empty, kept = site.guests(5), [*site.guests(8), site.guest(rating=25)]
    abandoned = site(games.start_local, empty[0].id, Position.start("duel"), 1)
    finished = site(games.start_local, kept[0].id, Position.start("duel"), 1)
    site(games.resign, finished.id, kept[0].id)
    site(accounts.sign_up, kept[1].id, "Ann", "hash")
    site(admin.ban, kept[2].id)
    day = date(2027, 3, 1)
    site(lambda db, _: streaks_store.mark(db, kept[3].id, [day], played=True))
    site(dailies.keep, day, generate(rows=4, columns=4, difficulty="easy", seed=1))
    site(dailies.report, kept[4].id, day)
    site.start(kept[5:7])
    site.beat("a")
    site.connect(kept[7].id, "lobby")

    site.ms += expiry.GUEST_MS - 1
    expire(site)
    assert all(exists(site, guest) for guest in empty)
    site.ms += 1
    expire(site)
    assert not any(exists(site, guest) for guest in empty)
    assert all(exists(site, guest) for guest in kept)
    with pytest.raises(Refusal):
        site.game(abandoned)


def test_old_rooms_and_tallies_go_and_the_ledger_stays(site):
    winner, loser = site.guests(2)
    site.set_time("2026-11-02 12:00Z")
    old = site(rooms.create, winner, "duel")
    site.win(winner, loser)
    site.set_time("2026-12-30 12:00Z")
    site.win(winner, loser)
    site.set_time("2027-01-02 12:00Z")  # still in the last week of 2026
    site.wait(0)
    new = site(rooms.create, winner, "duel")
    expire(site)
    periods = site(lambda db, _: {row.period for row in db.execute(tallies.select())})
    assert periods == {"2026-12-30", "2026-W53"}
    assert site.ledger(winner) == [25, 25]
    assert site(rooms.find, new.code).waiting
    with pytest.raises(Refusal):
        site(rooms.find, old.code)
