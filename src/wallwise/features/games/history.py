"""A player's games as a whole: their record, their history, and their part of the export."""

from collections.abc import Collection
from operator import itemgetter
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.games import actions, skills, store
from wallwise.features.games.starts import GivenStart, given_kind
from wallwise.features.games.store import Place
from wallwise.features.games.views import TermsView, opponents_view, seat_name, terms_view
from wallwise.features.players import store as players_store
from wallwise.node.now import Now
from wallwise.play.game import EndReason
from wallwise.play.player import Player
from wallwise.play.saved_game import SavedGame
from wallwise.play.seat import Millis
from wallwise.play.terms import Kind

HISTORY_PAGE = 20


class HistoryPage(NamedTuple):
    games: list[tuple[Place, SavedGame]]
    next: Place | None


def history_page(
    connection: Connection, _now: Now, player_id: str, before: Place | None
) -> HistoryPage:
    places = store.history_page(connection, player_id, before, HISTORY_PAGE + 1)
    shown = {place.game_id: place for place in places[:HISTORY_PAGE]}
    found = [(shown[saved.id], saved) for saved in store.load_many(connection, shown)]
    return HistoryPage(found, places[HISTORY_PAGE - 1] if len(places) > HISTORY_PAGE else None)


Outcome = Literal["win", "loss", "draw"]


class PastGame(TypedDict):
    id: str
    kind: Kind
    terms: TermsView
    mode: str
    given_start: GivenStart | None
    ended_at: Millis
    moves: int
    outcome: Outcome | None
    end_reason: EndReason | None
    opponents: list[str]
    opponent_ids: list[str | None]
    ai_skill: int | None
    points_change: int | None


class HistoryView(TypedDict):
    games: list[PastGame]
    next: str | None


def history_view(page: HistoryPage, player_id: str) -> HistoryView:
    return {
        "games": [_past_game(place, saved, player_id) for place, saved in page.games],
        "next": f"{page.next.left_at}-{page.next.game_id}" if page.next else None,
    }


class ResultsView(TypedDict):
    wins: int
    losses: int
    draws: int


class GamesOfPlayer(TypedDict):
    record: ResultsView
    live_game: str | None
    skills: dict[str, skills.Progress]


def describe(connection: Connection, now: Now, player: Player) -> GamesOfPlayer:
    return {
        "record": {"wins": player.wins, "losses": player.losses, "draws": player.draws},
        "live_game": next(iter(actions.live_seat_games(connection, player.id)), None),
        "skills": skills.progress(connection, now, player.id),
    }


def count_result(connection: Connection, now: Now, saved: SavedGame) -> None:
    skills.count_win(connection, now, saved)
    if saved.terms.online and (result := saved.game.result):
        for seat, player in actions.lock_players(connection, saved).items():
            count = (
                "draws" if result.winner is None else "wins" if result.winner == seat else "losses"
            )
            players_store.update(connection, player.id, **{count: getattr(player, count) + 1})


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    played = store.each_of(connection, store.all_ids(connection, player.id))
    games = [
        {
            "id": saved.id,
            "kind": saved.terms.kind,
            "started_at": saved.started_at,
            "days": saved.days,
            "seats": [seat_name(saved, seat) for seat in range(len(saved.occupants))],
            "ai_skill": saved.ai_skill,
            "you": saved.seats_of(player.id),
            "start": str(saved.game.record.start),
            "moves": saved.game.record.entries,
            "times": saved.game.times,
            "result": saved.game.result._asdict() if saved.game.result else None,
        }
        for saved in played
    ]
    return {
        "games": sorted(games, key=itemgetter("started_at")),
        "skills_beaten": store.skills_beaten(connection, player.id),
    }


def erase(connection: Connection, _now: Now, player: Player) -> None:
    store.delete_local_games(connection, player.id)
    store.forget_aliases(connection, player.id)


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return store.with_games_to_keep(connection, player_ids)


def _past_game(place: Place, saved: SavedGame, player_id: str) -> PastGame:
    own, result = saved.seats_of(player_id), saved.game.result
    opponents = opponents_view(saved, player_id)
    outcome: Outcome | None = None
    if result and not saved.terms.one_device:
        outcome = "draw" if result.winner is None else "win" if result.winner in own else "loss"
    return {
        "id": saved.id,
        "kind": saved.terms.kind,
        "terms": terms_view(saved.terms),
        "mode": saved.game.record.start.mode.name,
        "given_start": given_kind(saved.game.record.start),
        "ended_at": place.left_at,
        "moves": saved.game.record.move_count,
        "outcome": outcome,
        "end_reason": result.reason if result else None,
        "opponents": [opponent["name"] for opponent in opponents],
        "opponent_ids": [opponent["id"] for opponent in opponents],
        "ai_skill": saved.ai_skill,
        "points_change": saved.occupants[own[0]].points_change,
    }
