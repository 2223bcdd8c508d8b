"""A bot that plays one game of Walls: python examples/bot.py SITE [ROOM_CODE]"""

import argparse
import json
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from wallwise.walls import Position, best_move

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("site", help="such as http://127.0.0.1:8000")
parser.add_argument("code", nargs="?", help="the friend room to join; without it, one is opened")
options = parser.parse_args()
site, headers = options.site.rstrip("/"), {"Content-Type": "application/json"}


def call(method: str, path: str, **body: object) -> Any:
    data = json.dumps(body).encode() if body else None
    try:
        return json.load(urlopen(Request(f"{site}/api{path}", data, headers, method=method)))
    except HTTPError as error:
        refusal = json.load(error)
        if refusal["error"] not in ("stale_ply", "too_late", "game_over"):  # the next GET tells
            raise SystemExit(refusal["message"]) from None


best_move(Position.start("duel"), level=1)  # compile the engine before any clock runs
headers["Authorization"] = f"Bearer {call('POST', '/guests', bot=True)['token']}"
code = "".join(filter(str.isalnum, options.code or ""))
room = call("POST", f"/rooms/{code}/join") if code else call("POST", "/rooms", mode="duel")
print(f"Waiting in {site}/r/{room['code']}", flush=True)
while not (room := call("GET", f"/rooms/{room['code']}"))["game"]:
    if room["closed"]:
        raise SystemExit("The room has closed.")
    time.sleep(0.5)

while not (game := call("GET", f"/games/{room['game']}"))["over"]:
    if game["turn"] == game["you"]:
        move = best_move(Position.parse(game["position"]), seconds=0.1)
        call("POST", f"/games/{game['id']}/moves", ply=game["ply"], move=move)
    time.sleep(0.1)
print("I won." if game["winner"] == game["you"] else "I did not win.")
