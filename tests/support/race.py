"""A Lights race on a running site, by its API."""

from contextlib import ExitStack, closing

from wallwise.lights import Level, solve


class Race(ExitStack):
    """It is ended on leaving, since other tests share the site."""

    def __init__(self, server, **options):
        super().__init__()
        self.server = server
        self.organiser = self.enter_context(closing(server.guest()))
        made = self.organiser.post("/api/events", json={"format": "lights", "levels": 3} | options)
        self.code = made.raise_for_status().json()["code"]
        self.api, self.path = f"/api/events/{self.code}", f"/e/{self.code}"
        self.callback(self.order, "end")

    def order(self, what):
        self.organiser.post(f"{self.api}/{what}").raise_for_status()

    def join(self, name):
        racer = self.enter_context(closing(self.server.guest()))
        racer.post(f"{self.api}/join", json={"name": name}).raise_for_status()
        return racer

    def level(self, racer, number):
        handed = racer.get(f"{self.api}/levels/{number}").raise_for_status().json()
        return Level.parse(handed["code"])

    def solve(self, racer, number, moves=None):
        moves = solve(self.level(racer, number)).solution if moves is None else moves
        return racer.post(f"{self.api}/levels/{number}/solve", json={"moves": moves})

    def skip(self, racer, number):
        return racer.post(f"{self.api}/levels/{number}/skip")

    def standings(self):
        return {row["name"]: row for row in self.organiser.get(self.api).json()["standings"]}
