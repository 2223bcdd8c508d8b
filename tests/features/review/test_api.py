import pytest

from tests.support.online import play, start_game
from tests.support.study import THROWN, thrown
from wallwise.features.games.fair_play import OPENING_PLIES
from wallwise.features.review.actions import PIECE_PLIES
from wallwise.walls import MODES


def local_game(player, mode="duel"):
    game = player.post("/api/games", json={"mode": mode, "opponent": "device"}).json()
    return game | {"players": [player] * 4}


def refusal(answer):
    return answer.json().get("error")


def free_calls(caller, game):
    """How each call that takes a game or a position answers for this game's."""
    text = " ".join([game["start"], *game["moves"]])
    answers = [
        caller.post("/api/walls/import", json={"text": text}),
        caller.post("/api/walls/review", json={"text": text, "first": game["ply"]}),
        caller.post("/api/walls/explanation", json={"text": text, "part": "rough"}),
        caller.post("/api/walls/analysis", json={"position": game["position"].upper()}),
    ]
    return {refusal(answer) for answer in answers}


@pytest.mark.parametrize("mode", MODES)
def test_a_local_game_has_a_hint_and_routes_for_its_player_alone(guest, mode):
    player = guest()
    game = local_game(player, mode)
    path = f"/api/games/{game['id']}"
    assert player.post(f"{path}/hint", json={"ply": 0}).json()["move"] in game["legal"]
    routes = player.get(f"{path}/routes").json()["routes"]
    assert tuple(route[0] for route in routes) == MODES[mode].starts
    assert all(route[-1] in goal for route, goal in zip(routes, MODES[mode].goals, strict=True))
    assert refusal(player.post(f"{path}/hint", json={"ply": 1})) == "stale_ply"
    assert refusal(guest().post(f"{path}/hint", json={"ply": 0})) == "not_your_seat"
    assert refusal(player.get(f"{path}/review")) == "not_finished"


def test_every_move_since_a_seat_last_moved_is_recent(guest):
    player = guest()
    path = f"/api/games/{local_game(player, 'four')['id']}"

    def recent_after(*moves):
        for move in moves:
            ply = player.get(path).json()["ply"]
            player.post(f"{path}/moves", json={"ply": ply, "move": move}).raise_for_status()
        return [tuple(move.values()) for move in player.get(path).json()["recent_moves"]]

    assert recent_after() == []
    replies = [(1, "c3h", None), (2, "f10", "f11"), (3, "j6", "k6")]
    assert recent_after("f2", "c3h", "f10", "j6") == replies
    player.post(f"{path}/resign").raise_for_status()
    assert recent_after() == replies[1:]
    assert recent_after("b6", "f9", "i6") == [(2, "f9", "f10"), (3, "i6", "j6")]


def test_a_friendly_game_has_no_hints(guest):
    game = start_game(host := guest(), guest())
    assert refusal(host.post(f"/api/games/{game['id']}/hint", json={"ply": 0})) == "no_hint"
    assert refusal(host.get(f"/api/games/{game['id']}/routes")) == "no_hint"


def test_there_is_no_analysis_of_a_ranked_game_until_it_ends(guest, client):
    player, other = guest(), guest()
    practice = local_game(player)
    game = play(start_game(player, guest(), public=True), OPENING_PLIES)
    path = f"/api/games/{game['id']}"
    for answer in [
        player.post(f"{path}/hint", json={"ply": game["ply"]}),
        player.get(f"{path}/routes"),
        client.get(f"{path}/review"),
        player.post(f"/api/games/{practice['id']}/hint", json={"ply": 0}),
    ]:
        assert refusal(answer) == "no_analysis"
    assert client.get(f"/games/{game['id']}/review").status_code == 403
    assert free_calls(player, practice) == {"no_analysis"}
    assert free_calls(client, game) == {None}, "an opening is anybody's"

    before, game = game, play(game)
    assert free_calls(client, game) == {"no_analysis"}
    leading_there = {"position": before["position"], "move": game["moves"][-1]}
    assert refusal(client.post("/api/walls/analysis", json=leading_there)) == "no_analysis"
    one_further = {"text": " ".join([game["start"], *game["moves"], game["legal"][0]])}
    one_further["first"] = game["ply"] + 1
    assert refusal(client.post("/api/walls/review", json=one_further)) == "no_analysis"

    choices = {"mode": "duel", "opponent": "device", "first": int(game["start"][-1])}
    copy = other.post("/api/games", json=choices).json() | {"players": [other] * 2}
    copy = play(copy, game["ply"])
    hint = other.post(f"/api/games/{copy['id']}/hint", json={"ply": copy["ply"]})
    assert refusal(hint) == "no_analysis"

    player.post(f"{path}/resign").raise_for_status()
    assert free_calls(player, game) == {None}
    first = player.get(f"{path}/review").json()
    last = player.get(f"{path}/review", params={"first": first["next"]}).json()
    assert (len(first["steps"]), last["next"]) == (PIECE_PLIES, None)
    assert [step["ply"] for step in first["steps"] + last["steps"]] == [*range(game["ply"] + 2)]

    record = client.get(f"{path}/record").json()
    imported = client.post("/api/walls/import", json={"text": record["text"]}).json()
    assert imported == record | {"names": ["Blue", "Orange"], "notes": [], "others": []}
    assert imported["moves"][:-1] == game["moves"]


@pytest.mark.parametrize("mode", MODES)
def test_a_text_is_reviewed_and_its_better_move_can_be_tried(client, mode):
    start, _, winning_move = THROWN[mode]
    steps = client.post("/api/walls/review", json={"text": thrown(mode)}).json()["steps"]
    assert (steps[1]["mark"], steps[1]["better"]) == ("blunder", winning_move)
    tried = client.post("/api/walls/analysis", json={"position": start, "move": winning_move})
    assert [tried.json()[field] for field in ("winner", "legal", "best")] == [0, [], None]
    assert (
        winning_move in client.get("/api/walls/moves", params={"position": start}).json()["legal"]
    )


def test_bad_input_is_refused_with_its_cause(client):
    answer = client.post("/api/walls/import", json={"text": "e2 e8 e5"})
    assert refusal(answer) == "invalid_game"
    assert "move 3: 'e5'" in answer.json()["message"]
    assert refusal(client.post("/api/walls/review", json={"text": "e2", "first": 2})) == "invalid"
    assert refusal(client.post("/api/walls/analysis", json={"position": "?"})) == "invalid_position"
    tried = {"position": THROWN["duel"][0], "move": "a5"}
    assert refusal(client.post("/api/walls/analysis", json=tried)) == "illegal_move"


def test_an_import_takes_a_reading_and_says_how_it_read(client):
    asked = {"text": "e7h", "first": 1, "walls": "upper"}
    game = client.post("/api/walls/import", json=asked).json()
    assert (game["positions"][0], game["moves"]) == ("duel e1,e9 10,10 - 1", ["e6h"])
    assert game["notes"][0] == "The pawn on e9 moves first."
    assert {"first": 1, "walls": "lower"} in game["others"]
    assert refusal(client.post("/api/walls/import", json=asked | {"first": 2})) == "invalid_game"
    assert refusal(client.post("/api/walls/import", json=asked | {"walls": "left"})) == "invalid"
