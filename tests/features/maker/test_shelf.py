"""A maker's own levels on the site, on a real database."""

import pytest

from wallwise.features.maker import actions
from wallwise.features.maker.store import OwnLevel
from wallwise.features.players import actions as accounts
from wallwise.features.players import expiry
from wallwise.node import limits
from wallwise.play.errors import Refusal

DRAFT = {
    "title": "<b>\0Hall 🚪</b>",
    "colors": "RY",
    "rows": 2,
    "columns": 3,
    "tiles": ["RB" + "." * 10] * 12,
    "start": [11, 0],
    "walls": [{"at": [5, 5], "side": "down", "color": "W"}],
    "gates": [{"side": "up", "index": 7, "on": "RO"}],
    "needed": [{"at": [0, 0]}, {"at": [5, 5], "side": "down"}, {"side": "up", "index": 7}],
}
CHANGE = {"revision": "r1", "saved_at": 1_800_000_000_000, "draft": DRAFT}


def keep(site, player, level_id, revision="r1", over=(), at=1):
    site(actions.save, player.id, OwnLevel(level_id, revision, at, "{}"), over)


def kept(site, player):
    return {one["id"]: one["revision"] for one in site(actions.export, player)["own_levels"]}


def test_a_change_replaces_only_a_revision_that_it_builds_on(site):
    maker = site.guest()
    keep(site, maker, "a")
    for _sent_twice in range(2):
        keep(site, maker, "a", "phone", over=["r1"])
    with pytest.raises(Refusal, match="another device"):
        keep(site, maker, "a", "laptop", over=["r1"])
    with pytest.raises(Refusal, match="another device"):
        site(actions.delete, maker.id, "a", ["r1"])
    assert kept(site, maker) == {"a": "phone"}
    site(actions.delete, maker.id, "a", ["phone"])
    assert site(actions.listing, maker.id) == [("a", "phone", True)]
    keep(site, maker, "a", "laptop", over=["r1"])
    assert kept(site, maker) == {"a": "laptop"}


def test_a_full_shelf_takes_edits_but_no_new_level_and_forgets_old_deletions(site, monkeypatch):
    monkeypatch.setattr(limits, "LEVELS_PER_PLAYER", 2)
    maker = site.guest()
    keep(site, maker, "a")
    keep(site, maker, "b")
    with pytest.raises(Refusal, match="at most 2"):
        keep(site, maker, "c")
    keep(site, maker, "a", "r2", over=["r1"])
    for old, new in "bc", "cd", "de":
        site.ms += 1
        site(actions.delete, maker.id, old, ["r1"])
        keep(site, maker, new)
    assert kept(site, maker) == {"a": "r2", "e": "r1"}
    assert [one.id for one in site(actions.listing, maker.id) if one.deleted] == ["d", "c"]


def test_a_guest_does_not_expire_while_they_have_a_level(site):
    maker, tidier = site.guests(2)
    keep(site, maker, "a")
    keep(site, tidier, "a")
    site(actions.delete, tidier.id, "a", ["r1"])
    site.ms += 2 * expiry.GUEST_MS
    assert site(expiry.empty_guests, [maker.id, tidier.id]) == [tidier.id]


def test_the_latest_levels_go_along_at_sign_in_and_replace_none(site, monkeypatch):
    monkeypatch.setattr(limits, "LEVELS_PER_PLAYER", 3)
    owner, (guest, token) = site.guest(), site(accounts.create_guest)
    site(accounts.sign_up, owner.id, "Ada", "hash")
    keep(site, owner, "a", "owners")
    for at, name in enumerate("cba"):
        keep(site, guest, name, f"guests{name}", at=at)
    site(accounts.sign_in, site(accounts.find, owner.id), token)
    assert sorted(kept(site, owner).values()) == ["guestsa", "guestsb", "owners"]
    assert kept(site, guest) == {"c": "guestsc"}


def test_a_draft_comes_back_whole_and_to_its_maker_only(server):
    maker, stranger, path = server.guest(), server.guest(), "/api/me/levels/a"
    assert maker.put(path, json=CHANGE).status_code == 204
    assert stranger.get(path).status_code == 404
    assert stranger.delete(path, params={"over": "r1"}).status_code == 204
    for wrong in {"rows": 13}, {"tiles": ["R"] * 12}, {"title": "x" * 999}, {"start": [0, -1]}:
        answer = maker.put(path, json=CHANGE | {"draft": DRAFT | wrong})
        assert answer.json()["error"] == "invalid"
    assert maker.put(path, json=CHANGE | {"revision": "r2"}).status_code == 409
    assert maker.get(path).json() == CHANGE
    assert maker.get("/api/me/export").json()["own_levels"] == [CHANGE | {"id": "a"}]
