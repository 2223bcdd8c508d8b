"""What must hold of a Swiss in which nobody pauses. All is held to the stored games."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlalchemy import Connection, select

from benchmarks.faults.table import Json
from wallwise.db.database import Database
from wallwise.features.calls.store import calls
from wallwise.features.events import store as events_store
from wallwise.features.events.event import Event, Pairing
from wallwise.features.games import store as games_store
from wallwise.play.saved_game import SavedGame

Told = tuple[int, str, str, str]
"""A round, a game and its two players, as someone was shown them."""


class Stored(NamedTuple):
    event: Event
    players: dict[int, str]
    """By entrant."""
    pairings: list[Pairing]
    games: dict[str, SavedGame]
    called_to: set[tuple[str, str]]

    def players_in(self, pairing: Pairing) -> tuple[str, ...]:
        return tuple(self.players[number] for number in pairing.meeting.entrants)


def audit_event(database: Database, told: Collection[Told], shown: list[Json]) -> list[str]:
    """`shown`: the event from each node, with no game ended since."""
    with database.writing() as connection:  # so that no round starts between two reads
        stored = _load(connection, shown[0]["code"])
    breaches = [*lost_pairings(stored, told), *partial_rounds(stored), *stray_games(stored)]
    if not breaches:  # the rest take a game for each pairing for granted
        breaches += [*uncalled_players(stored), *wrong_results(stored), *stalled(stored)]
        breaches += [breach for view in shown for breach in wrong_standings(stored, view)]
    return [f"{breach}, in event {stored.event.code}" for breach in breaches]


def lost_pairings(stored: Stored, told: Collection[Told]) -> Iterator[str]:
    kept = {(one.meeting.round, one.game_id, *stored.players_in(one)) for one in stored.pairings}
    for round_number, game_id, *_ in sorted(set(told) - kept):
        yield f"lost pairing: {game_id} of round {round_number}"


def partial_rounds(stored: Stored) -> Iterator[str]:
    """Everyone has one game or the bye in each round that has started, and none in any other."""
    places = Counter(
        (one.meeting.round, number) for one in stored.pairings for number in one.meeting.entrants
    )
    for round_number in range(1, stored.event.rounds + 2):
        due = int(round_number <= stored.event.round)
        if wrong := {places[round_number, number] for number in stored.players} - {due}:
            yield f"paired {sorted(wrong)} times and not {due}: round {round_number}"


def stray_games(stored: Stored) -> Iterator[str]:
    paired = {(one.game_id, *stored.players_in(one)) for one in stored.pairings if one.game_id}
    seated = {
        (saved.id, *(seat.player_id for seat in saved.occupants)) for saved in stored.games.values()
    }
    for game_id, *_ in sorted(paired ^ seated):
        yield f"game and pairing differ: {game_id}"


def uncalled_players(stored: Stored) -> Iterator[str]:
    for saved in stored.games.values():
        wanted = {(player, games_store.topic(saved.id)) for player in saved.player_ids}
        if not saved.game.over and not wanted <= stored.called_to:
            yield f"not called: a player of {saved.id}"


def wrong_results(stored: Stored) -> Iterator[str]:
    for pairing in stored.pairings:
        if saved := stored.games.get(pairing.game_id):
            noted = pairing.meeting.finished, stored.players.get(pairing.meeting.winner)
            if noted != (saved.game.over, _winner(saved)):
                yield f"result: {saved.id} is noted as {noted}"


def stalled(stored: Stored) -> Iterator[str]:
    """A round's last result ends the event, or starts the countdown if rounds start themselves."""
    event = stored.event
    ended = all(saved.game.over for saved in stored.games.values())
    last = event.round == event.rounds
    due = ended and last, ended and not last and event.auto
    if (found := (event.over, event.next_round_at is not None)) != due:
        yield f"stalled: over and counting down are {found} in round {event.round}"


def wrong_standings(stored: Stored, view: Json) -> Iterator[str]:
    """Counted here from the games, and not by the site's own code. Every game has a winner."""
    scores: Counter[str] = Counter()
    opponents: dict[str, list[str]] = {player: [] for player in stored.players.values()}
    for pairing in stored.pairings:
        players = stored.players_in(pairing)
        if pairing.game_id is None:
            scores[players[0]] += pairing.meeting.round <= view["round"]
        elif winner := _winner(stored.games[pairing.game_id]):
            scores[winner] += 1
            for player, other in (players, reversed(players)):
                opponents[player].append(other)
    counted = {
        player: (scores[player], sum(scores[other] for other in met), len(met))
        for player, met in opponents.items()
    }
    rows = {row["id"]: (row["score"], row["tie_break"], row["played"]) for row in view["standings"]}
    if rows != counted:
        yield f"standings: those of round {view['round']} differ from the games"


def _load(connection: Connection, code: str) -> Stored:
    game_ids = connection.scalars(select(games_store.games.c.id).filter_by(event=code)).all()
    called = connection.execute(select(*calls.c["player_id", "about"]).filter_by(kind="round"))
    return Stored(
        events_store.load(connection, code),
        {one.number: one.player_id for one in events_store.entrants_of(connection, code)},
        events_store.pairings_of(connection, code),
        {saved.id: saved for saved in games_store.load_many(connection, game_ids)},
        set(map(tuple, called)),
    )


def _winner(saved: SavedGame) -> str | None:
    result = saved.game.result
    return saved.occupants[result.winner].player_id if result else None
