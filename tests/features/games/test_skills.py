import pytest

from wallwise.features.games import actions as games
from wallwise.features.games import ai_turns, history, redo, skills
from wallwise.features.games.views import game_view
from wallwise.walls import Position
from wallwise.walls.engine import LEVELS

SMALL = Position.start("duel-3x3")


def play(site, player, skill, moves="b2 a3 b3", start=SMALL):
    """The moves of both sides. Those by default win for the player."""
    game = site(games.start_local, player.id, start, skill)
    for move in moves.split():
        if game.ai_to_move:
            site(ai_turns.play, game, move)
        else:
            site(games.move, game.id, player.id, game.game.record.ply, move)
        game = site.game(game)
    return game


def test_the_highest_skill_beaten_is_kept_for_each_mode_and_the_next_suggested(site):
    player = site.guest()
    for skill, beaten, suggested in (7, 7, 8), (3, 7, 8), (20, 20, 20):
        assert game_view(play(site, player, skill), player.id, site.ms)["unaided"]
        assert site(skills.progress, player.id) == {
            "duel-3x3": {"beaten": beaten, "next": suggested}
        }
    play(site, player, 2, "b2 a3 b3", Position.start("duel-4x3"))
    exported = site(history.export, player)
    assert exported["skills_beaten"] == {"duel-3x3": 20, "duel-4x3": 2}
    past = history.history_view(site(history.history_page, player.id, None), player.id)["games"]
    for listed in past, exported["games"]:
        assert sorted(game["ai_skill"] for game in listed) == [2, 3, 7, 20]


def test_a_loss_or_a_win_with_help_beats_nothing(site):
    player = site.guest()
    assert play(site, player, 1, "b2 b1").game.result.winner == 1

    undone = site(games.undo, play(site, player, 2, "b2 b1").id, player.id, 2)
    assert not game_view(undone, player.id, site.ms)["unaided"]
    for game in undone, play(site, player, 3, ""):  # a redo lets the player answer for the AI
        won = site(redo.redo, game.id, player.id, 0, ["b2", "a3", "b3"])
        assert won.game.result.winner == 0

    held_by_a_socket = play(site, player, 4, "b2 a3")
    site(skills.note_help, held_by_a_socket)
    won = site(games.move_as_seen, held_by_a_socket, player.id, 2, "b3")
    assert (won.game.result.winner, won.occupants[0].unaided) == (0, False)

    assert play(site, player, 5, "b3", SMALL.play("b2").play("a3")).game.result.winner == 0
    assert site(skills.progress, player.id) == {}


@pytest.mark.parametrize(
    ("text", "fair"),
    [
        ("duel e1,e9 10,10 - 1", True),
        ("duel e1,e9 6,10 - 0", True),
        ("race c1,g1 10,10 - 0", True),
        ("duel e1,e9 10,9 - 0", False),
        ("duel e1,e9 0,0 - 1", False),
        ("duel-5x5 c1,c5 0,0 - 1", False),
        ("duel e2,e9 10,10 - 0", False),
        ("race c1,g1 10,10 g1h 0", False),
        ("four f1,a6,f11,k6 7,7,0,7 - 0", False),
    ],
)
def test_a_start_is_fair_unless_it_may_favour_the_player(text, fair):
    assert skills.is_fair_start(Position.parse(text)) == fair


def test_a_hint_and_the_routes_are_help(server):
    player = server.guest()
    for method, call in ("POST", "hint"), ("GET", "routes"):
        game = player.post("/api/games", json={"mode": "duel-3x3"}).json()
        path = f"/api/games/{game['id']}"
        assert game["unaided"]
        body = {"ply": 0} if method == "POST" else None
        player.request(method, f"{path}/{call}", json=body).raise_for_status()
        assert not player.get(path).json()["unaided"]


def test_the_api_takes_a_skill_or_a_level_and_answers_with_both(server):
    def seated(game):
        return game["seats"][1]["ai_skill"], game["seats"][1]["ai_level"]

    player = server.guest()
    for choice, expected in [
        ({}, (LEVELS[2].skill, 2)),
        ({"level": 5}, (20, 5)),
        ({"skill": 1}, (1, 1)),
        ({"skill": 19, "level": 1}, (19, 5)),
    ]:
        game = player.post("/api/games", json={"mode": "duel", **choice}).json()
        assert seated(game) == expected
    code = player.post("/api/rooms", json={"mode": "duel"}).json()["code"]
    for skill in 0, 21:
        assert player.post(f"/api/rooms/{code}/ai", json={"skill": skill}).status_code == 400
    player.post(f"/api/rooms/{code}/ai", json={"skill": 2}).raise_for_status()
    newest = player.get("/api/me/games/live").json()["games"][0]
    assert seated(player.get(f"/api/games/{newest['id']}").json()) == (2, 1)
