"""Seating real pages in an online game, and reading what they show of it."""

import re

from playwright.sync_api import expect

from tests.browser.walls_page import WallsPage

WAIT_IN_ROOM = """code => {
  const socket = new WebSocket(`ws://${location.host}/api/rooms/${code}/ws`);
  window.started = new Promise((resolve) => {
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "ping") socket.send('{"type": "pong"}');
      if (message.game) resolve(message.game);
    };
  });
}"""
OVERFLOW = """() => [...document.querySelectorAll(".table, .table > *, dialog[open]")]
  .filter((part) => {
    const box = part.getBoundingClientRect();
    const scrolls = part.matches("dialog, .table") && part.scrollHeight > part.clientHeight + 1;
    return scrolls || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  })
  .map((part) => part.id || part.className)"""
PHONE_SIZES = [{"width": 640, "height": 360}, {"width": 360, "height": 640}]


class OnlinePage(WallsPage):
    def __init__(self, page):
        super().__init__(page)
        self.move_clock = page.get_by_role("timer")
        self.result = page.locator("#result")

    @classmethod
    def table(cls, open_page, *devices, names=(), **room):
        """One page for each device, in the order of their seats, all showing one new game."""
        pages = [open_page("/healthz", device) for device in devices]
        for page in pages:
            assert page.request.post("/api/guests", data={}).ok
        for page, name in zip(pages, names, strict=False):
            assert page.request.patch("/api/me", data={"name": name}).ok
        code = pages[0].request.post("/api/rooms", data=room).json()["code"]
        for page in pages[1:]:
            assert page.request.post(f"/api/rooms/{code}/join").ok
        for page in pages:
            page.evaluate(WAIT_IN_ROOM, code)
        game_id = pages[0].evaluate("started")
        for page in pages:
            page.goto(f"/games/{game_id}")
        return sorted(map(cls, pages), key=lambda player: player.seat)

    @property
    def seat(self):
        return self.game()["you"]

    @property
    def game_id(self):
        return self.page.url.rpartition("/")[2]

    @property
    def name(self):
        return self.page.request.get("/api/me").json()["name"]

    def card(self, seat):
        return self.page.locator(f".seat[data-seat='{seat}']")

    def number(self, locator):
        return int(re.search(r"\d+", locator.inner_text())[0])

    def move(self, move):
        """Plays a move when its turn has come, and waits for the server to confirm it."""
        ply = self.ready().board.get_attribute("data-ply")
        self.click(move)
        expect(self.board).not_to_have_attribute("data-ply", ply)

    def move_by_api(self, move):
        game = self.game()
        body = {"ply": game["ply"], "move": move}
        assert self.page.request.post(f"/api/games/{game['id']}/moves", data=body).ok

    def ask_to_resign(self):
        self.button("Menu").click()
        self.button("Resign").click()
        return self.page.get_by_role("dialog", name="Resign this game?")

    def expect_to_fit_a_phone(self):
        for size in PHONE_SIZES:
            self.page.set_viewport_size(size)
            assert (overflow := self.page.evaluate(OVERFLOW)) == [], (size, overflow)
            assert self.board.bounding_box()["height"] >= 300


def in_turn(players):
    """The players, from the one whose move it is."""
    turn = players[0].game()["turn"]
    return players[turn:] + players[:turn]
