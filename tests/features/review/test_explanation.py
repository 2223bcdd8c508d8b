from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import func, select

from tests.support.online import play, start_game
from tests.support.site import Site
from tests.support.study import THROWN, thrown
from wallwise.db.database import Database
from wallwise.features.games.fair_play import OPENING_PLIES
from wallwise.features.review import explaining, shelves
from wallwise.features.review.explanation_views import retry_view
from wallwise.features.review.store import Key, review_parts
from wallwise.features.review.views import durations_of
from wallwise.walls import MODES, game_text
from wallwise.walls.explain import Detour, Ghost, Line, Look, Reason, Retry


@pytest.fixture
def behind(server):
    """The server's database."""
    with closing(Database(server.database_url)) as database:
        yield Site(database)


def refusal(answer):
    return answer.json().get("error")


def played_alone(player, moves, **choices):
    game = player.post("/api/games", json={"opponent": "device", **choices}).json()
    path = f"/api/games/{game['id']}"
    for ply, move in enumerate(moves):
        player.post(f"{path}/moves", json={"ply": ply, "move": move}).raise_for_status()
    player.post(f"{path}/resign")
    return path


def parts_stored(site):
    return site(lambda db, _: db.scalar(select(func.count()).select_from(review_parts)))


@pytest.mark.parametrize("mode", MODES)
def test_a_text_is_explained_and_nothing_is_stored(client, behind, mode):
    start, moves, winning_move = THROWN[mode]
    before = parts_stored(behind)

    def ask(part):
        return client.post("/api/walls/explanation", json={"text": thrown(mode), "part": part})

    rough, piece, whole = (ask(part).json() for part in ("rough", 0, "whole"))
    assert ([look["ply"] for look in rough["looks"]], rough["summary"]) == ([0, 1, 2], None)
    assert (piece["looks"], piece["pieces"], piece["summary"]) == (whole["looks"], 1, None)
    assert whole["looks"][0]["lines"][0]["move"] == winning_move
    assert whole["looks"][0]["routes"][0][-1] == winning_move
    [mark], accuracy = whole["summary"]["marks"], whole["summary"]["accuracy"]
    assert (mark["ply"], mark["mark"], mark["better"]) == (1, "blunder", winning_move)
    assert winning_move in mark["reason"]["text"]
    assert (whole["summary"]["turning_point"], accuracy[0] < accuracy[1]) == (1, True)
    assert {refusal(ask(part)) for part in (1, -1, "half")} == {"invalid"}
    assert parts_stored(behind) == before

    def retry(move):
        body = {"position": start, "move": move, "better": winning_move}
        return client.post("/api/walls/retry", json=body)

    again = retry(moves.split()[0].upper()).json()
    assert not again["good"]
    assert winning_move not in str(again)
    assert again["answer"] == (None if mode == "four" else moves.split()[1]), "one goal for all"
    assert retry(winning_move).json()["good"]
    assert {refusal(retry(move)) for move in ("a5", "?")} == {"illegal_move"}


def test_a_second_visitor_waits_for_the_part_that_the_first_is_making(guest, client, behind):
    path = played_alone(guest(), [], mode="duel")
    saved = behind.game(path.split("/")[-1])
    key = Key(saved.id, "looks 0", shelves.stamp_of(saved.game.record))
    behind.set_time("2999-01-01 00:00Z")  # so that the claim cannot lapse
    assert behind(shelves.claim, key)
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(client.get, f"{path}/explanation?part=0")
        try:
            client.get(f"{path}/explanation?part=rough").raise_for_status()
            assert not waiting.done()
        finally:
            behind(shelves.settle, key, '[{"chances": [0.123, 0.877]}, {"chances": [0, 1]}]')
    assert waiting.result().json()["looks"][0]["chances"] == [0.123, 0.877]


def test_a_stored_review_comes_at_once_and_follows_its_game(guest, client, behind):
    start, moves, winning_move = THROWN["duel"]
    player, before = guest(), parts_stored(behind)
    path = played_alone(player, moves.split(), start=start)
    whole = client.get(f"{path}/explanation").json()
    assert len(whole["summary"]["marks"]) == 1
    assert player.get(f"{path}/explanation?part=rough").json() == whole

    for ply in (2, 1):
        player.post(f"{path}/undo", json={"ply": ply}).raise_for_status()
    assert refusal(client.get(f"{path}/explanation")) == "not_finished"
    player.post(f"{path}/moves", json={"ply": 0, "move": winning_move}).raise_for_status()
    assert client.get(f"{path}/explanation").json()["summary"]["marks"] == []
    assert parts_stored(behind) == before + 2
    player.request("DELETE", "/api/me", json={}).raise_for_status()
    assert parts_stored(behind) == before


def test_the_guard_covers_a_review_that_is_already_stored(guest, client, behind):
    player = guest()
    live = play(start_game(player, guest(), public=True), OPENING_PLIES + 1)
    path = played_alone(guest(), live["moves"], mode="duel", first=int(live["start"][-1]))
    calls = [f"{path}/explanation?part={part}" for part in ("rough", 1, "whole")]
    assert {refusal(client.get(call)) for call in calls} == {"no_analysis"}
    tried = {"position": live["position"], "move": live["legal"][0], "better": live["legal"][1]}
    assert refusal(client.post("/api/walls/retry", json=tried)) == "no_analysis"

    start, moves, _ = THROWN["duel"]
    stored = played_alone(guest(), moves.split(), start=start)
    assert client.get(f"{stored}/explanation").is_success
    assert refusal(player.get(f"{stored}/explanation")) == "no_analysis"

    # A line that leads through the live position stops before it says what to play there.
    record = behind.game(live["id"]).game.record.rewound(OPENING_PLIES)
    last, reply = live["moves"][-1], live["legal"][0]
    found = explaining.Findings(
        {OPENING_PLIES: Look((0.5, 0.5), (Line(last, 0.5, (last, reply)),))}
    )

    def line_shown():
        return behind(explaining.fair_part, None, record, found).looks[OPENING_PLIES].lines[0].line

    assert line_shown() == (last,)
    player.post(f"/api/games/{live['id']}/resign").raise_for_status()
    assert line_shown() == (last, reply)


def test_a_game_that_ends_at_the_move_limit_has_a_short_rough_graph_that_ends_even():
    record = game_text.explain("duel-3x3 a1,c3 0,0 - 0\n" + "b1 b3 a1 c3 " * 250).record
    looks = explaining.glances(record)
    assert len(looks) <= explaining.MOST_GLANCES + 1
    assert (min(looks), looks[1000]) == (0, Look((0.5, 0.5)))


def test_each_move_has_its_time_unless_it_was_made_before_times_were_kept(site):
    game = site.start(site.guests(2))
    for seconds in (3, 12):
        site.wait(seconds)
        saved = site.play(game)
    assert durations_of(saved) == [3000, 12_000]
    older = saved.game._replace(times=(None, saved.game.times[1]))
    assert durations_of(saved._replace(game=older)) == [None, None]


@pytest.mark.parametrize(("kind", "drawn"), [("walled", True), ("missed_wall", False)])
def test_the_answer_to_a_wrong_try_does_not_show_the_better_move(kind, drawn):
    detour, numbers = Detour(0, ("e2",), ("e2", "d2")), {"steps": 2, "instead": 0}
    reason = Reason(kind, 0, 1, "e2", "d3h", ("d3h",), numbers, (Ghost("e4h", 1),), detour)
    view = retry_view(Retry(False, 0.3, "d3h", reason))
    assert "d3h" not in str(view)
    assert view["reason"]["detour"] == (detour if drawn else None)
