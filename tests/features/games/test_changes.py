"""A socket that sends changes keeps its reader's view equal to the whole game."""

import json
import random
import subprocess
from collections import Counter
from contextlib import suppress
from pathlib import Path

from tests.support.online import play, start_game
from tests.support.sockets import game_socket, next_message, open_socket, receive_until
from wallwise.features.games import actions as games
from wallwise.features.games import changes
from wallwise.features.games.views import game_view
from wallwise.features.players import actions as accounts
from wallwise.play.errors import Refusal
from wallwise.play.events import Dropped, Moved, Resigned, Returned
from wallwise.walls import Position

SCRIPT = Path(changes.__file__).parent / "static/table/change.js"
FOLLOW = """
const { withChange } = await import(process.argv[1]);
const follow = (messages, game = null) =>
  messages.map((one) => (game = one.type === "game" ? one : withChange(game, one)));
const streams = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));
console.log(JSON.stringify(streams.map((messages) => follow(messages))));
"""


def followed_by_the_page(streams):
    command = ["node", "--input-type=module", "-e", FOLLOW, SCRIPT.as_uri()]
    done = subprocess.run(command, input=json.dumps(streams), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def every_kind_of_game(site):
    for rating in 0, 600:
        yield site.start([site.guest(rating), site.guest(40)], bank_seconds=180)
    yield site.start([site.guest(40) for _ in range(4)])
    yield site.start(site.guests(2), days=1)
    for mode, skill in ("duel", 1), ("four", 1), ("duel", None):
        yield site(games.start_local, site.guest().id, Position.start(mode), skill)
    boxed_in = Position.parse("four f1,f2,f3,f4 0,6,6,7 e1v,f1v 3")  # seat 0 will have to pass
    yield site.start(site.guests(4), public=False, start=boxed_in)


def let_something_happen(site, saved, dice, step):
    record, seat = saved.game.record, dice.randrange(len(saved.occupants))
    player_id = dice.choice([one.player_id for one in saved.occupants if one.player_id])
    site.ms += dice.randrange(3000)
    luck = dice.random() if step > 8 else 1
    with suppress(Refusal):
        if luck < 0.04:
            site(games.undo, saved.id, player_id, record.ply)
        elif luck < 0.08:
            site(accounts.rename, player_id, f"Named {dice.randrange(10**9)}")
        elif luck < 0.1 or step == 45:
            site(games.advance, saved, Resigned(seat))
        elif luck < 0.25:
            away = [number for number, one in enumerate(saved.game.seats) if one.away]
            site(games.advance, saved, Returned(away[0]) if away else Dropped(seat))
        elif legal := record.position.legal_moves():
            move = dice.choice(legal[: dice.choice([2, None])]) if step > 1 else legal[-1]
            site(games.advance, saved, Moved(saved.game.turn, record.ply, move))
    return site.game(saved)


def test_the_page_makes_the_whole_game_of_whatever_it_is_sent(site):
    dice, streams, wanted = random.Random(1), [], []
    for saved in every_kind_of_game(site):
        readers = {viewer: (None, [], []) for viewer in [None, *sorted(saved.player_ids)]}
        for step in range(48):
            saved = let_something_happen(site, saved, dice, step) if step else saved
            now = site.ms + dice.randrange(200)
            for viewer, (shown, sent, views) in readers.items():
                if viewer is None and dice.random() < 0.1:
                    continue  # a slow reader skips a version
                sent.append(json.loads(changes.encoded(shown, saved, viewer, now)))
                views.append(json.loads(json.dumps(game_view(saved, viewer, now))))
                readers[viewer] = saved, sent, views
        streams += [sent for _, sent, _ in readers.values()]
        wanted += [views for _, _, views in readers.values()]

    for made, views in zip(followed_by_the_page(streams), wanted, strict=True):
        for game, view in zip(made, views, strict=True):
            if game.pop("type") == "change" and view["you"] != view["turn"]:
                view["legal"] = []
            assert game == view
    kinds = Counter(len(message.get("added", ())) for sent in streams for message in sent)
    assert kinds[0] > 100, "whole games"
    assert kinds[1] > 200, "moves"
    assert kinds[2], "moves that force a pass"


def test_the_page_refuses_a_change_that_does_not_follow_its_game():
    change = {"type": "change", "version": 3, "added": [], "banks_ms": [], "recent_moves": []}
    [[_, skipped], [alone]] = followed_by_the_page(
        [[{"type": "game", "version": 1}, change], [change]]
    )
    assert (skipped, alone) == (None, None)


def test_only_a_socket_that_asks_gets_changes(server):
    game = start_game(server.guest(), server.guest())
    path, second = f"/api/games/{game['id']}/ws?changes=true", game["players"][1 - game["turn"]]
    with (
        open_socket(second, path) as asking,
        open_socket(server.client(), path) as watching,
        game_socket(server.client(), game) as plain,
    ):
        sockets = asking, watching, plain
        assert {next_message(socket)["type"] for socket in sockets} == {"game"}
        game = play(game)
        seen = [receive_until(socket, lambda state: state["ply"] == 1) for socket in sockets]
        assert [(one["type"], one["legal"]) for one in seen] == [
            ("change", game["legal"]),
            ("change", []),
            ("game", game["legal"]),
        ]
        asking.send(json.dumps({"type": "move", "ply": 0, "move": "a1h"}))
        assert [next_message(asking)["type"] for _ in range(2)] == ["error", "game"]
