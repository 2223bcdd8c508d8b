"""What anyone may know of a player. When they were last seen, and their time zone, stay private."""

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.games.history import PastGame, ResultsView, history_view
from wallwise.features.people import store
from wallwise.features.people.actions import PublicSide
from wallwise.features.people.store import Score
from wallwise.node.now import Now
from wallwise.play.player import Player
from wallwise.play.ranks import rank_of
from wallwise.web.languages import say


class PersonView(TypedDict):
    id: str
    name: str
    bot: bool
    rank: str


class PlayerView(PersonView):
    points: int
    record: ResultsView
    online: bool
    you: bool
    your_score: ResultsView | None
    live_game: str | None
    games: list[PastGame]


class OpponentsView(TypedDict):
    opponents: list[PersonView]


def person_view(player: Player) -> PersonView:
    rank = say(rank_of(player.points).name)
    return {"id": player.id, "name": player.name, "bot": player.bot, "rank": rank}


def player_view(side: PublicSide, viewer_id: str | None) -> PlayerView:
    player = side.player
    return {
        **person_view(player),
        "points": player.points,
        "record": _results(player),
        "online": side.online,
        "you": player.id == viewer_id,
        "your_score": _results(side.score) if side.score else None,
        "live_game": side.ranked_game,
        "games": history_view(side.history, player.id)["games"],
    }


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    scores = store.scores_of(connection, player.id)
    return {"scores_against": {other: _results(score) for other, score in scores.items()}}


def _results(of: Player | Score) -> ResultsView:
    return {"wins": of.wins, "losses": of.losses, "draws": of.draws}
