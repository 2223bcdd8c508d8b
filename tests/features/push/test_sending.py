"""Real servers, which push to mock services on loopback."""

from contextlib import ExitStack, closing

from tests.support.command import succeeds
from tests.support.online import play, start_game
from tests.support.push_service import HANG_UP, SILENCE, Device, PushService
from tests.support.server import Server
from tests.support.words import PSEUDO
from wallwise.db.database import Database
from wallwise.features.push import keys
from wallwise.features.push.outbox import AT_ONCE
from wallwise.node.store import load_site_values

TRANSLATION = 'msgid "{name} challenges you."\nmsgstr "{name} σε προκαλεί."\n'


def subscribed(stack, server, device, **headers):
    player = stack.enter_context(closing(server.guest()))
    player.put("/api/me/push", json=device.subscription, headers=headers).raise_for_status()
    return player


def challenge(server, player):
    with closing(server.guest()) as sender:
        body = {"mode": "duel", "days": 1, "to": player.me["id"]}
        return sender.post("/api/rooms", json=body).raise_for_status().json()


def test_each_answer_of_a_service_has_its_consequence(tmp_path):
    (tmp_path / f"{PSEUDO}.po").write_text(TRANSLATION, encoding="utf-8")
    with ExitStack() as stack:
        service, slow = stack.enter_context(PushService()), stack.enter_context(PushService())
        origins = f"{service.origin},{slow.origin}"
        server = stack.enter_context(Server(tmp_path, push_origins=origins, translations=tmp_path))

        stuck = slow.device(*[SILENCE] * AT_ONCE)
        patient = subscribed(stack, server, stuck)
        for bad in ({"keys": {"p256dh": "A", "auth": "A"}}, {"endpoint": stuck.endpoint * 40}):
            refused = patient.put("/api/me/push", json=stuck.subscription | bad)
            assert refused.json()["error"] == "invalid"
        for _ in range(AT_ONCE + 1):
            challenge(server, patient)
        for _ in range(AT_ONCE):
            stuck.next_push()

        devices = {answer: service.device(answer) for answer in (201, 404, 410, 413, 307, HANG_UP)}
        devices |= {answer: service.device(answer) for answer in (429, 500)}
        players = {
            answer: subscribed(stack, server, device, **{"Wallwise-Language": PSEUDO})
            for answer, device in devices.items()
        }
        rooms = {answer: challenge(server, player) for answer, player in players.items()}
        first = {answer: device.next_push() for answer, device in devices.items()}
        push, room = first[201], rooms[201]
        assert push.message["text"] == f"{room['seats'][0]['name']} σε προκαλεί."
        assert push.message["path"] == f"/r/{room['code']}"
        assert patient.get(push.message["icon"]).is_success
        assert push.key == patient.get("/api/me/push").json()["key"]
        assert push.claims["sub"] == "https://127.0.0.1"
        assert 23 * 3600 < int(push.headers["TTL"]) <= 24 * 3600

        for answer in (429, 500):
            assert devices[answer].next_push().message == first[answer].message
        stuck.next_push()  # it had its turn once the others had timed out
        assert all(device.pushes.empty() for device in [stuck, *devices.values()])
        kept = {
            one: player.get("/api/me/push").json()["endpoint"] for one, player in players.items()
        }
        assert [answer for answer in kept if kept[answer] is None] == [404, 410]
    log = server.log.read_text()
    assert f"{service.origin} answered 413" in log
    assert "gave no answer: TimeoutError" in log
    assert "Traceback" not in log
    assert "/push/" not in log


def test_two_nodes_share_a_key_and_push_each_turn_once(postgres, tmp_path):
    with ExitStack() as stack:
        service = stack.enter_context(PushService())
        contact = "https://example.org/contact"
        settings = {"database": postgres.new_database(), "push_contact": contact}
        nodes = [
            stack.enter_context(Server(tmp_path / name, push_origins=service.origin, **settings))
            for name in "ab"
        ]
        players = [stack.enter_context(closing(node.guest())) for node in nodes]
        games = [start_game(*players, days=3) for _ in range(6)]
        devices = {player: service.device() for player in players}
        for player in players:
            for call in player.get("/api/me/inbox").json()["calls"]:
                player.post("/api/me/calls/seen", json=call).raise_for_status()
            player.put("/api/me/push", json=devices[player].subscription).raise_for_status()
        [key] = {player.get("/api/me/push").json()["key"] for player in players}

        topics = set()
        for game in games:
            game["players"] = players if game["you"] == 0 else players[::-1]
        for _ in range(2):
            games = [play(game) for game in games]
            called = [devices[game["players"][game["turn"]]] for game in games]
            pushes = [(device, device.next_push()) for device in called]
            about = sorted(push.message["about"] for _, push in pushes)
            assert about == sorted(f"game:{game['id']}" for game in games)
            assert {(push.key, push.claims["sub"]) for _, push in pushes} == {(key, contact)}
            topics |= {push.headers["Topic"] for _, push in pushes}
        assert len(topics) == len(games) * len(players)
    assert all(device.pushes.empty() for device in devices.values())

    succeeds("db", "backup", tmp_path / "backup.db", "--database", settings["database"])
    succeeds("db", "restore", tmp_path / "backup.db", "--data", tmp_path / "restored")
    restored = Database(f"sqlite:///{tmp_path / 'restored/wallwise.db'}")
    with closing(restored), restored.reading() as connection:
        assert keys.public_key(load_site_values(connection)[keys.SITE_VALUE]) == key


def test_a_service_that_the_host_did_not_add_is_refused(server):
    with PushService() as service, closing(server.guest()) as player:
        refused = player.put("/api/me/push", json=service.device().subscription)
        assert (refused.status_code, refused.json()["error"]) == (400, "unknown_service")
        assert player.get("/api/me/push").json()["endpoint"] is None
        assert player.put("/api/me/wanted", json={"modes": ["chess"]}).status_code == 400


def test_keys_that_nothing_can_be_encrypted_for_are_found():
    good = Device("").subscription["keys"]
    assert keys.can_encrypt_for(**good)
    assert keys.can_encrypt_for(good["p256dh"] + "=", good["auth"] + "==")
    off_the_curve = keys.encoded(b"\4" + b"\1" * 64)
    for bad in ("", "A", "é", "\0", "\ud800", off_the_curve, good["auth"] + "AAAA"):
        assert not any(keys.can_encrypt_for(**good | {name: bad}) for name in good)
