"""All that there is to show of an event, read once for each version of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wallwise.db import Connection
from wallwise.features.events import lifecycle, store
from wallwise.features.events.event import Entrant, Event, Pairing
from wallwise.features.events.race import store as race_store
from wallwise.node.now import Now
from wallwise.play import standings
from wallwise.play.standings import Meeting, Standing

BOARDS_KEPT = 200


@dataclass(frozen=True, eq=False)
class Board:
    event: Event
    entrants: Mapping[int, Entrant]
    meetings: Sequence[Meeting]
    standings: Sequence[Standing]
    current: Sequence[Pairing]
    """The round of a Swiss, or an arena's running games. The best-placed players' come first."""

    @property
    def being_played(self) -> bool:
        return any(not pairing.meeting.finished for pairing in self.current)

    def entrant_of(self, player_id: str | None) -> Entrant | None:
        entrants = self.entrants.values() if player_id else ()
        return next((one for one in entrants if one.player_id == player_id), None)

    def pairing_of(self, entrant: Entrant) -> Pairing | None:
        return next((one for one in self.current if entrant.number in one.meeting.entrants), None)


_latest: dict[str, Board] = {}


def look(connection: Connection, now: Now, code: str) -> Board:
    """Only for reads: a version that was never committed must not be kept."""
    event = lifecycle.find(connection, now, code)
    board = _latest.get(code)
    if board is None or board.event.version != event.version:
        if len(_latest) >= BOARDS_KEPT:
            _latest.clear()
        board = _latest[code] = _derive(connection, event)
    return board


def _derive(connection: Connection, event: Event) -> Board:
    pairings = store.pairings_of(connection, event.code)
    meetings = [pairing.meeting for pairing in pairings]
    entrants = {one.number: one for one in store.entrants_of(connection, event.code)}
    shown = [one.number for one in entrants.values() if not one.removed]
    if event.format == "swiss":
        table = standings.swiss(shown, meetings)
        current = [one for one in pairings if one.meeting.round == event.round]
    elif event.format == "arena":
        table = standings.arena(shown, meetings)
        current = [one for one in pairings if not one.meeting.finished]
    else:
        table, current = standings.race(shown, race_store.solves(connection, event.code)), []
    rows = {standing.entrant: row for row, standing in enumerate(table)}
    current.sort(
        key=lambda one: min(rows.get(number, len(rows)) for number in one.meeting.entrants)
    )
    return Board(event, entrants, meetings, table, current)
