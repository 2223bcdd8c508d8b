from datetime import date
from types import SimpleNamespace

import pytest

from tests.support.loops import run_to_end
from wallwise.arena.errors import Refusal
from wallwise.lights import generate
from wallwise.site import accounts, admin, dailies, expiry, games, rooms
from wallwise.store import players, streaks
from wallwise.store.tables import tallies
from wallwise.walls import Position


def expire(site):
    async def run(*call):
        return site(*call)

    run_to_end(expiry.expire(SimpleNamespace(read=run, write=run)))


def exists(site, player):
    return site(lambda db, _: players.by_id(db, player.id)) is not None


def test_only_old_guests_with_nothing_expire(site, monkeypatch):
    monkeypatch.setattr(expiry, "BATCH", 2)
    empty, kept = site.guests(5), [*site.guests(8), site.guest(rating=25)]
    abandoned = site(games.start_local, empty[0].id, Position.start("duel"), 1)
    finished = site(games.start_local, kept[0].id, Position.start("duel"), 1)
    site(games.resign, finished.id, kept[0].id)
    site(accounts.sign_up, kept[1].id, "Ann", "hash")
    site(admin.ban, kept[2].id)
    day = date(2027, 3, 1)
    site(lambda db, _: streaks.mark(db, kept[3].id, [day], played=True))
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
