"""Which push is claimed when. Nothing is sent here."""

import pytest

from wallwise.features.calls import actions as calls
from wallwise.features.calls import store as calls_store
from wallwise.features.players import actions as accounts
from wallwise.features.players import store as players_store
from wallwise.features.push import outbox, subscribing, wanted
from wallwise.features.push.outbox import Answer
from wallwise.features.push.store import Subscription
from wallwise.features.rooms import actions as rooms
from wallwise.play.errors import Refusal

ORIGINS = ("https://one.invalid", "https://two.invalid")
HOUR = 3600


def switch_on(site, player, browser, origin=ORIGINS[0], most=20):
    """Signs in there. Gives the token."""
    token = site(accounts.issue_token, player)
    new = Subscription(accounts.hashed(token), player.id, f"{origin}/{browser}", "", "", "en", "")
    site(subscribing.subscribe, new, most)
    return token


def claim(site, after=0, on_way=None):
    site.ms += round(after * 1000)
    return site(outbox.claim, ORIGINS, on_way or {}) if any(site(outbox.due)) else []


def sent(site, after=0, **options):
    claims = claim(site, after, **options)
    return sorted((one.subscription.endpoint.split("/")[-1], one.call.kind) for one in claims)


def test_a_call_reaches_each_browser_once_unless_it_is_seen_withdrawn_or_replaced(site):
    ann, bob = site.guests(2)
    switch_on(site, ann, "phone")
    switch_on(site, ann, "laptop")
    site(calls.call, ann.id, "game:a", "turn", bob.id)
    site(calls.call, bob.id, "game:a", "turn", ann.id)
    assert sent(site) == [("laptop", "turn"), ("phone", "turn")]
    assert not any(site(outbox.due))

    for about in ("game:seen", "game:withdrawn", "game:replaced"):
        site(calls.call, ann.id, about, "turn")
    assert sent(site, on_way={ORIGINS[0]: outbox.AT_ONCE}) == []
    site(calls.mark_seen, ann.id, "game:seen", site.ms)
    site(lambda db, _: calls.withdraw(db, "game:withdrawn"))
    site(calls.call, ann.id, "game:replaced", "ended")
    assert sent(site, after=1) == [("laptop", "ended"), ("phone", "ended")]
    assert not any(site(outbox.due))


def test_a_service_that_is_behind_holds_up_no_other(site):
    ann = site.guest()
    switch_on(site, ann, "slow")
    for number in range(40):
        site(calls.call, ann.id, f"game:{number}", "turn")
    assert len(claim(site)) == outbox.AT_ONCE
    switch_on(site, ann, "quick", ORIGINS[1])
    site(calls.call, ann.id, "game:last", "ended")
    assert sent(site, after=1, on_way={ORIGINS[0]: outbox.AT_ONCE}) == [("quick", "ended")]
    assert site(outbox.claim, ORIGINS[1:], {}) == []  # the host has taken it off the list
    assert not any(site(outbox.due))


def test_a_push_is_tried_again_ever_later_and_only_while_its_call_stands(site):
    ann = site.guest()
    switch_on(site, ann, "phone")
    site(calls.call, ann.id, "game:a", "turn")
    [push] = claim(site)
    for answer, pause in [(500, 2), (429, 10), (503, 60), (502, 300), (500, 1800)]:
        site(outbox.settle, push, Answer(answer))
        assert claim(site, after=pause - 0.001) == []
        [push] = claim(site, after=0.001)
    site(outbox.settle, push, Answer(500))
    assert claim(site, after=HOUR) == []

    site(calls.call, ann.id, "game:a", "turn")
    site(outbox.settle, claim(site)[0], Answer(429, retry_after_seconds=90))
    assert claim(site, after=89) == []
    [older] = claim(site, after=1)
    site(calls.call, ann.id, "game:a", "reminder")
    site(outbox.settle, claim(site)[0], Answer(500))
    site(outbox.settle, older, Answer(500))
    [newer] = claim(site, after=HOUR)
    assert (newer.call.kind, newer.seconds_to_live) == ("reminder", 23 * HOUR)
    site(outbox.settle, newer, Answer(429, retry_after_seconds=10**30))
    assert claim(site, after=HOUR) == []

    site(calls.call, ann.id, "room:A", "wanted")
    site(outbox.settle, claim(site)[0], Answer(500))
    assert claim(site, after=120) == []  # nobody waits that long for a live game


def test_a_page_in_view_holds_a_push_back_and_a_dying_one_only_delays_it(site):
    ann = site.guest()
    switch_on(site, ann, "phone")
    site.beat("a")
    topic = calls_store.topic(ann.id)

    site.disconnect(site.connect(ann.id, topic))
    site(calls.call, ann.id, "game:a", "turn")
    assert sent(site, after=1) == []  # between two pages
    page = site.connect(ann.id, topic)
    assert sent(site, after=2) == sent(site, after=12) == []
    site.disconnect(page)
    assert sent(site, after=HOUR) == []  # that page showed it

    page = site.connect(ann.id, topic)
    site(calls.call, ann.id, "game:a", "reminder")
    assert sent(site) == sent(site, after=8.5) == []
    site.disconnect(page)  # it answered no ping
    assert sent(site, after=3.5) == [("phone", "reminder")]

    site.connect(ann.id, topic)
    site.ms += 5000
    site.beat("b")  # which finds the page's node dead
    site.connect(ann.id, "game:b", node="b")  # a hidden tab
    site(calls.call, ann.id, "game:a", "ended")
    assert sent(site, after=2) == []
    assert sent(site, after=1) == [("phone", "ended")]


def test_a_shared_computer_gets_only_the_calls_of_whoever_is_signed_in(site):
    ann, bob, cleo = site.guests(3)
    token = switch_on(site, ann, "library")
    site(calls.call, ann.id, "game:a", "turn")
    [on_its_way] = claim(site)
    site(accounts.sign_out, token)
    switch_on(site, bob, "library")
    site(outbox.settle, on_its_way, Answer(500))
    site(calls.call, ann.id, "game:b", "turn")
    site(calls.call, bob.id, "game:b", "ended")
    [push] = claim(site, after=60)
    assert push.call.player_id == bob.id

    site(outbox.settle, push, Answer(500))
    switch_on(site, cleo, "library")  # Bob never signed out
    site(calls.call, bob.id, "game:c", "turn")
    site(calls.call, cleo.id, "room:C", "challenge")
    assert sent(site, after=60) == [("library", "challenge")]
    assert site(subscribing.keeps, [ann.id, bob.id, cleo.id]) == [cleo.id]

    with pytest.raises(Refusal, match="1 other browser"):
        switch_on(site, cleo, "phone", most=1)
    switch_on(site, cleo, "library", most=1)
    site(accounts.set_password, cleo.id, "another")
    site(calls.call, cleo.id, "room:D", "challenge")
    assert sent(site) == []


def test_a_move_on_the_laptop_spares_the_phone_its_reminder(site):
    ann, bob = site.guests(2)
    switch_on(site, ann, ann.id)
    switch_on(site, bob, bob.id)
    game = site.start([ann, bob], public=False, days=1)
    claim(site)
    site.ms += 17 * HOUR * 1000
    waiting = site.mover(site.play(game))
    assert sent(site) == [(waiting, "turn")]
    for hours, expected in [(2, []), (16, [(waiting, "reminder")])]:
        site.ms += hours * HOUR * 1000
        site(calls.remind)
        assert sent(site) == expected


def test_who_is_called_when_somebody_looks_for_a_live_game(site):
    def called(after):
        site.ms += round(after * 1000)
        if site(outbox.due).wanted:
            site(wanted.call_players)
        assert not site(outbox.due).wanted
        return {
            (player.id, call.about, call.other_id)
            for player in everyone
            for call in site(lambda db, _, player=player: calls_store.unseen(db, player.id))
            if (call.kind, call.at) == ("wanted", site.ms)
        }

    everyone = host, keen, racer, playing, banned, other = site.guests(6)
    for player in (host, keen, playing, banned):
        assert site(wanted.choose, player.id, ["four", "duel"]) == ["duel", "four"]
    site(wanted.choose, racer.id, ["race"])
    site(lambda db, _: players_store.update(db, banned.id, banned=True))
    site.start([playing, site.guest()], public=False)
    site.start([keen, site.guest()], public=False, days=7)
    site(rooms.create, other, "duel", False)
    site(rooms.create, other, "race", True, days=1)
    assert called(after=10) == set()

    room = site(rooms.create, host, "duel", True)
    assert called(after=9.999) == set()
    assert called(after=0.001) == {(keen.id, f"room:{room.code}", host.id)}
    assert called(after=HOUR) == set()  # not twice to one room

    site(rooms.leave, host.id, room.code)
    room = site(rooms.create, other, "four", True)
    assert {one[0] for one in called(after=10)} == {keen.id, host.id}
    site(rooms.leave, other.id, room.code)
    site(wanted.choose, host.id, [])
    site(wanted.choose, keen.id, [])
    site(wanted.choose, keen.id, ["duel"])
    room = site(rooms.create, other, "duel", True)
    assert called(after=HOUR - 0.001) == set()
    assert called(after=0.001) == {(keen.id, f"room:{room.code}", other.id)}
