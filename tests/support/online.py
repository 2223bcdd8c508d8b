"""Online games through the HTTP calls."""


def start_game(*players, **terms):
    """The game, with its `players` in seat order."""
    mode = "four" if len(players) == 4 else "duel"
    room = players[0].post("/api/rooms", json={"mode": mode, **terms}).raise_for_status().json()
    for player in players[1:]:
        room = player.post(f"/api/rooms/{room['code']}/join").raise_for_status().json()
    return players[0].get(f"/api/games/{room['game']}").json() | {"players": players}


def play(game, moves=1):
    players = game["players"]
    for _ in range(moves):
        move = {"ply": game["ply"], "move": game["legal"][-1]}
        answer = players[game["turn"]].post(f"/api/games/{game['id']}/moves", json=move)
        game = answer.raise_for_status().json()
    return game | {"players": players}


def finish(game, winner):
    """Long enough to score, and then the others resign."""
    players = game["players"]
    play(game, moves=4 * len(players))
    for loser in players:
        if loser is not winner:
            game = loser.post(f"/api/games/{game['id']}/resign").raise_for_status().json()
    return game
