"""Playing Walls in a page the way a person does: by what is on screen."""

from playwright.sync_api import expect

from tests.browser.finger import Finger
from wallwise.walls import Position

ARROWS = {(0, 1): "ArrowUp", (1, 0): "ArrowRight", (0, -1): "ArrowDown", (-1, 0): "ArrowLeft"}


def coordinates(move):
    return ord(move[0]) - ord("a"), int(move[1:].rstrip("hv"))


def is_wall(move):
    return move[-1] in "hv"


class WallsPage:
    def __init__(self, page):
        self.page = page
        self.finger = Finger(page)
        self.board = page.locator("walls-board")
        self.headline = page.get_by_role("heading", level=1)
        self.note = page.locator("#note")
        self.ghost = page.locator("[data-ghost]")
        self.walls = page.locator("[data-wall]")

    @classmethod
    def start(cls, open_page, device="desktop", page_options=None, **choices):
        page = open_page("/healthz", device, **(page_options or {}))
        page.request.post("/api/guests", data={})
        choices = {"mode": "duel", "opponent": "device"} | choices
        game = page.request.post("/api/games", data=choices).json()
        page.goto(f"/games/{game['id']}")
        return cls(page).ready()

    def ready(self):
        expect(self.board).to_have_attribute("data-playable", "")
        expect(self.board).not_to_have_attribute("data-link", "connecting")
        return self

    def game(self):
        return self.page.request.get(self.page.url.replace("/games/", "/api/games/")).json()

    def position(self):
        return Position.parse(self.game()["position"])

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def expect_pawn(self, seat, square):
        pawn = self.board.locator(f".pawn[data-seat='{seat}']")
        expect(pawn).to_have_attribute("data-on", square)

    def centre(self, square):
        box = self.board.locator(f"[data-square={square}] .tile").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def point(self, move):
        """A square's centre, or a spot in a wall's groove just off its middle."""
        if not is_wall(move):
            return self.centre(move)
        file, rank = coordinates(move)
        x0, y0 = self.centre(move[:-1])
        x1, y1 = self.centre(f"{chr(ord('a') + file + 1)}{rank + 1}")
        across, up = (0.25, 0.5) if move.endswith("h") else (0.5, 0.25)
        return x0 + (x1 - x0) * across, y0 + (y1 - y0) * up

    def click(self, move):
        self.page.mouse.click(*self.point(move))

    def tap(self, move):
        self.finger.tap(self.point(move))

    def touch(self, move):
        self.tap(move)
        if is_wall(move):
            self.finger.tap(self.button("Place"))

    def drag(self, *moves):
        """One finger, put down on the first move and lifted on the last."""
        self.finger.drag(*map(self.point, moves))

    def type(self, move):
        press = self.page.keyboard.press
        if is_wall(move):
            press("w")
            start = self.ghost.get_attribute("data-ghost")
            if start[-1] != move[-1]:
                press("r")
        else:
            start = self.board.locator(".to-move").get_attribute("data-on")
        (file, rank), (to_file, to_rank) = coordinates(start), coordinates(move)
        for (right, up), key in ARROWS.items():
            for _ in range(right * (to_file - file) + up * (to_rank - rank)):
                press(key)
        press("Enter")

    def play_by_api(self, *moves):
        game = self.game()
        for move in moves:
            body = {"ply": game["ply"], "move": move}
            answer = self.page.request.post(f"/api/games/{game['id']}/moves", data=body)
            assert answer.ok, answer.text()
            game = answer.json()
        expect(self.board).to_have_attribute("data-ply", str(game["ply"]))

    def play(self, *moves, by=click):
        """Plays each move, and waits for the next turn of a person, or for the end."""
        for move in moves:
            ply = int(self.board.get_attribute("data-ply"))
            by(self, move)
            moved_on = f"walls-board[data-playable]:not([data-ply='{ply}']), #again:not([hidden])"
            self.page.wait_for_selector(moved_on)
