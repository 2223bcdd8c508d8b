"""Looking at a player, and keeping each pair's score."""

from itertools import permutations
from typing import NamedTuple

from wallwise.db import Connection
from wallwise.features.calls import store as calls_store
from wallwise.features.games import actions as games
from wallwise.features.games import store as games_store
from wallwise.features.games.history import HistoryPage
from wallwise.features.people import store
from wallwise.features.people.store import Score
from wallwise.features.players import store as players_store
from wallwise.node import store as node_store
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.play.saved_game import SavedGame
from wallwise.words import tr

OPPONENTS_SHOWN = 6
GAMES_SHOWN = 10
GAMES_LOOKED_AT = 200
"""A long past of games that the viewer may not see is not searched to its end."""


class PublicSide(NamedTuple):
    player: Player
    online: bool
    score: Score | None
    """The viewer's against the player, if they have met."""
    ranked_game: str | None
    history: HistoryPage


def look_at(connection: Connection, _now: Now, player_id: str, viewer_id: str | None) -> PublicSide:
    """A game's id lets anyone see it, so an unranked one is named only to those who played it."""
    player = players_store.by_id(connection, player_id)
    if player is None or player.banned:
        raise Refusal("not_found", tr("There is no such player. They may have left this site."))
    in_play = games_store.in_play(connection, player_id).items()
    places = store.games_to_show(connection, player_id, viewer_id, GAMES_LOOKED_AT, GAMES_SHOWN)
    shown = {place.game_id: place for place in places}
    past = [(shown[saved.id], saved) for saved in games_store.load_many(connection, shown)]
    return PublicSide(
        player,
        online=bool(node_store.sockets_on(connection, calls_store.topic(player_id))),
        score=store.score(connection, viewer_id, player_id) if viewer_id else None,
        ranked_game=next((game_id for game_id, terms in in_play if terms.scores), None),
        history=HistoryPage(past, None),
    )


def recent_opponents(connection: Connection, _now: Now, player_id: str) -> list[Player]:
    return store.last_met(connection, player_id, OPPONENTS_SHOWN)


def count_meeting(connection: Connection, _now: Now, saved: SavedGame) -> None:
    """Two who both lose to a third have met, and their score stays as it was."""
    if saved.terms.online and (result := saved.game.result):
        seated, winner = games.lock_players(connection, saved), result.winner
        for own, other in permutations(seated, 2):
            score = Score(int(winner == own), int(winner == other), int(winner is None))
            store.add_meeting(connection, seated[own].id, seated[other].id, score, result.at)
