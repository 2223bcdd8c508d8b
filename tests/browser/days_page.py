"""Playing a game by the day in a real page."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.online_page import OnlinePage


def new_player(open_page, device="phone", *, guest=False, **options):
    """A blank page whose browser holds a player. Only a guest is asked for a password."""
    page = open_page("/healthz", device, **options)
    page.me = page.request.post("/api/guests", data={}).json()
    if not guest:
        account = {"name": f"{uuid4().int % 10**12}", "password": "a long enough password"}
        page.me = page.request.post("/api/me/account", data=account).json()
    return page


def start_game(mover, other, **room):
    """The id of a game between two pages' players, in which it is the first one's turn."""
    room = {"mode": "duel", "days": 3} | room
    code = mover.request.post("/api/rooms", data=room).json()["code"]
    game_id = other.request.post(f"/api/rooms/{code}/join").json()["game"]
    game = other.request.get(f"/api/games/{game_id}").json()
    if game["you"] == game["turn"]:
        assert other.request.post(f"/api/games/{game_id}/moves", data={"ply": 0, "move": "g4h"}).ok
    return game_id


class DaysPage(OnlinePage):
    def __init__(self, page):
        super().__init__(page)
        self.pending = page.locator("[data-pending]")
        self.onward = page.locator("#next-game")

    @classmethod
    def open(cls, page, game_id):
        page.goto(f"/games/{game_id}")
        return cls(page)

    def a_step(self):
        """The legal step that leads straight ahead, or else any."""
        game = self.game()
        steps = [move for move in game["legal"] if move[-1].isdigit()]
        return (max, min)[game["you"]](steps, key=lambda square: square[1:])

    def send(self, move):
        self.ready().click(move)
        expect(self.pending).to_have_attribute("data-pending", move)
        self.page.locator("#place-wall").click()
        expect(self.pending).to_have_count(0)
