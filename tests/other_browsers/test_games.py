"""A game of Walls, a puzzle and the Level Maker."""

from selenium.webdriver import Keys

from tests.browser.lights_page import EXAMPLE, STEPS, path_of
from wallwise.lights import Level, solve
from wallwise.walls import Position, best_move

SELECT = "getSelection().selectAllChildren(arguments[0]); return getSelection().toString()"


def open_game(tab, **choices):
    tab.open("/walls/rules")
    tab.api("POST", "/api/guests", {})
    game = tab.api("POST", "/api/games", {"mode": "duel"} | choices)
    tab.open(f"/games/{game['id']}")
    tab.find("walls-board[data-playable]")
    return f"/api/games/{game['id']}"


def square(tab, name):
    return tab.centre(f"[data-square={name}] .tile")


def point_of(tab, move):
    """A square's centre, or a spot in a wall's groove just off its middle."""
    if move[-1] not in "hv":
        return square(tab, move)
    x0, y0 = square(tab, move[:2])
    x1, y1 = square(tab, f"{chr(ord(move[0]) + 1)}{int(move[1]) + 1}")
    across, up = (0.25, 0.5) if move[-1] == "h" else (0.5, 0.25)
    return x0 + (x1 - x0) * across, y0 + (y1 - y0) * up


def await_turn_after(tab, ply):
    tab.find(f"walls-board[data-playable]:not([data-ply='{ply}']), dialog[open]")


def test_a_duel_against_the_ai_is_played_to_the_end(tab):
    path = open_game(tab, opponent="ai", level=1)
    played = []
    while not (game := tab.api("GET", path))["over"]:
        position = Position.parse(game["position"])
        played.append(best_move(position, nodes=2000, seed=1) if played else "a3v")
        tab.drag(point_of(tab, played[-1]))
        await_turn_after(tab, game["ply"])

    assert (game["moves"][::2], game["end_reason"]) == (played, "goal")
    tab.find("dialog", "You win!" if game["winner"] == 0 else f"{game['seats'][1]['name']} wins")


def test_walls_is_played_by_keyboard_and_survives_a_reload(tab):
    path = open_game(tab, opponent="device")
    tab.run("arguments[0].focus()", tab.find("walls-board"))
    tab.press("U", Keys.ENTER)
    await_turn_after(tab, 0)
    tab.press("w")
    wall = tab.find("[data-ghost]").get_attribute("data-ghost")
    tab.press(Keys.ENTER)
    await_turn_after(tab, 1)
    tab.reload()
    tab.find(f"[data-wall={wall}]")
    assert tab.api("GET", path)["moves"] == ["e2", wall]


def test_a_puzzle_is_solved_by_dragging_and_by_keys(tab):
    solution = solve(Level.from_dict(EXAMPLE)).solution
    tab.open(path_of())
    row, column = EXAMPLE["start"]
    tiles = [(column + 0.5, row + 0.5)]
    for across, down in map(STEPS.get, solution[:3]):
        tiles.append((tiles[-1][0] + across, tiles[-1][1] + down))
    tab.drag(*(tab.on_lights_board("#board", *tile) for tile in tiles))
    tab.find("#moves", "3")
    tab.reload()
    tab.find("#moves", "3")
    tab.press(*solution[3:])
    tab.find("#result-text", f"{len(solution)} moves")


def test_a_level_is_painted_checked_and_shared(tab):
    def stroke(*tiles):
        tab.drag(*(tab.on_lights_board("#canvas", *tile) for tile in tiles))

    tab.open("/lights/maker")
    stroke((0.5, 3.5), (0.5, 1.5))
    stroke((0.5, -0.4))
    tab.click("#gate-lights [role=switch]")
    tab.click("#gate-dialog button", "Done")
    tab.click("#check")
    tab.find("#status", "Solvable in 5 moves")
    tab.reload()
    tab.click("#share")
    level = Level.parse(tab.find("#share-link").get_property("value"))
    assert [row[0] for row in level.tiles] == list(".RRR.")
    assert level.gates == (((0, 0), "up", "R"),)


def test_text_on_the_walls_board_cannot_be_selected(tab):
    open_game(tab, opponent="device")
    board = tab.find("walls-board", "a")
    assert tab.run(SELECT, board).strip() == ""
    # A long press goes by this rule, and WebKit knows it only under its prefix.
    assert tab.run("return getComputedStyle(arguments[0]).webkitUserSelect", board) == "none"
