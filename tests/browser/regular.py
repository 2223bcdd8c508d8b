"""A player at a page, and the others who give them something to do."""

import re
from contextlib import ExitStack

from tests.support.online import play, start_game
from wallwise.node.ids import new_id

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Regular(ExitStack):
    """On leaving, nobody waits in a room any more: other tests share the site's lobby."""

    def __init__(self, server, page):
        super().__init__()
        self.server, self.page = server, page
        self.own = self.person()
        login = {"name": self.own.name, "password": "a long password"}
        self.own.post("/api/me/account", json=login).raise_for_status()
        self.sign_in = lambda page: page.request.post("/api/sessions", data=login)
        assert self.sign_in(page).ok

    def person(self, name="Ада"):
        client = self.server.guest()
        client.name = f"{name}{re.sub('[^0-9]', '', str(hash(new_id())))[:6]}"
        client.patch("/api/me", json={"name": client.name}).raise_for_status()
        self.callback(self._leave, client)
        return client

    def game_against(self, rival, *, own_turn=True, days=3):
        """By the day. Returns its page."""
        game = start_game(rival, self.own, days=days)
        if (game["players"][game["turn"]] is self.own) != own_turn:
            play(game)
        return f"/games/{game['id']}"

    def challenge_from(self, rival, **terms):
        return room_of(rival, to=self.own.me["id"], **terms)

    def calls(self):
        return [call["path"] for call in self.own.get("/api/me/inbox").json()["calls"]]

    @staticmethod
    def _leave(client):
        for room in client.get("/api/me").json()["rooms"]:
            client.post(f"/api/rooms/{room['code']}/leave")
        client.close()


def room_of(player, mode="duel", **terms):
    """The page of a new room."""
    room = player.post("/api/rooms", json={"mode": mode, **terms}).raise_for_status().json()
    return f"/r/{room['code']}"
