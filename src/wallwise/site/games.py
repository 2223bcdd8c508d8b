"""Starting and playing games: load, hand the event to the arena, save."""

from collections.abc import Sequence
from contextlib import suppress

from wallwise.arena.errors import Refusal
from wallwise.arena.events import Event, Moved, Outage, Resigned, TookBack, Waited
from wallwise.arena.game import Game
from wallwise.arena.seat import Millis, Seat
from wallwise.site.ids import new_id
from wallwise.site.now import Now
from wallwise.site.settling import settle
from wallwise.store import Connection, games, players, presence
from wallwise.store.errors import Conflict
from wallwise.store.notices import notify
from wallwise.store.saved_game import Kind, SavedGame, Sitter
from wallwise.walls import Position


class Undecided(Exception):
    """A deadline has passed, but an outage may yet excuse it. Ask again in a moment."""


def start_position(mode: str, stock: int | None, first: int = 0) -> Position:
    try:
        return Position.start(mode, stock, first)
    except ValueError as error:
        raise Refusal("invalid", str(error)) from error


def check_welcome(connection: Connection, player_id: str) -> None:
    """A ban or a deletion can fall between a request's token being read and its write."""
    player = players.by_id(connection, player_id)
    if player is None:
        raise Refusal("no_token", "That player has been deleted.")
    if player.banned:
        raise Refusal("banned", "The host of this site has banned you.")


def start_local(
    connection: Connection, now: Now, player_id: str, start: Position, ai_level: int | None
) -> SavedGame:
    """A game against the AI or, without a level, among people on one device."""
    check_welcome(connection, player_id)
    person = Sitter(player_id)
    others = Sitter(ai_level=ai_level) if ai_level else person
    sitters = [person] + [others] * (start.mode.seats - 1)
    game = Game.begin(start, [Seat()] * len(sitters), now.ms)
    return begin(connection, now, "ai" if ai_level else "device", game, sitters)


def begin(
    connection: Connection,
    now: Now,
    kind: Kind,
    game: Game,
    sitters: Sequence[Sitter],
    bank_seconds: int | None = None,
) -> SavedGame:
    game_id = new_id()
    games.add(
        connection, SavedGame(game_id, 1, kind, now.ms, bank_seconds, None, game, tuple(sitters))
    )
    return find(connection, now, game_id)


def find(connection: Connection, _now: Now, game_id: str) -> SavedGame:
    saved = games.load(connection, game_id)
    if saved is None:
        raise Refusal("not_found", "There is no such game.")
    return saved


def live_games(connection: Connection, _now: Now, player_id: str) -> list[SavedGame]:
    return games.load_many(connection, games.live_ids(connection, player_id))


def move(
    connection: Connection, now: Now, game_id: str, player_id: str | None, ply: int, text: str
) -> SavedGame:
    return _move(connection, now, find(connection, now, game_id), player_id, ply, text)


def move_as_seen(
    connection: Connection, now: Now, seen: SavedGame, player_id: str | None, ply: int, text: str
) -> SavedGame:
    """Spares the read for a socket that holds the stored version. The save checks that it does."""
    with suppress(Conflict, Refusal):
        if (saved := _move(connection, now, seen, player_id, ply, text)) is not seen:
            return saved
    return move(connection, now, seen.id, player_id, ply, text)


def _move(
    connection: Connection, now: Now, saved: SavedGame, player_id: str | None, ply: int, text: str
) -> SavedGame:
    seat = own_seat(saved, player_id)
    if saved.kind == "device" and ply < saved.game.record.ply:
        seat = saved.game.record.rewound(ply).position.turn  # a repeat, by an earlier seat
    return advance(connection, now, saved, Moved(seat, ply, text))


def undo(connection: Connection, now: Now, game_id: str, player_id: str, ply: int) -> SavedGame:
    saved = find(connection, now, game_id)
    own_seat(saved, player_id)
    if saved.online:
        raise Refusal("no_undo", "Moves cannot be taken back in an online game.")
    return advance(connection, now, saved, TookBack(frozenset(saved.seats_of(player_id)), ply))


def resign(connection: Connection, now: Now, game_id: str, player_id: str) -> SavedGame:
    saved = find(connection, now, game_id)
    return advance(connection, now, saved, Resigned(own_seat(saved, player_id)))


def horizon(connection: Connection, now: Now) -> Millis:
    """The instant up to which every node is known to have been up."""
    return min(now.ms, presence.oldest_beat(connection, besides=now.node) or now.ms)


def past_deadline(connection: Connection, now: Now) -> list[str]:
    return games.with_deadlines(connection, until=horizon(connection, now))


def fire_deadline(connection: Connection, now: Now, game_id: str) -> None:
    then = now._replace(ms=horizon(connection, now))
    advance(connection, then, find(connection, now, game_id), Waited())


def own_seat(saved: SavedGame, player_id: str | None) -> int:
    seat = saved.seat_of(player_id)
    if seat is None:
        raise Refusal("not_your_seat", "You have no seat in this game.")
    return seat


def advance(connection: Connection, now: Now, saved: SavedGame, event: Event) -> SavedGame:
    """Every change to a game passes through here."""
    before = saved.game
    if not isinstance(event, Outage):
        _check_deadline_is_certain(connection, now, before)
    after = before.after(event, now.ms)
    if after == before:
        return saved
    saved = games.save(connection, saved._replace(game=after))
    for seat in range(len(after.seats)):
        if after.playing(seat) != before.playing(seat):
            left_at = None if after.playing(seat) else after.changed_at
            games.update_seat(connection, saved.id, seat, left_at=left_at)
    if saved.online and after.result:
        settle(connection, now, saved, after.result)
        saved = find(connection, now, saved.id)
    notify(connection, games.topic(saved.id), saved)
    return saved


def _check_deadline_is_certain(connection: Connection, now: Now, game: Game) -> None:
    deadline = game.deadline
    if deadline is not None and deadline <= now.ms and deadline > horizon(connection, now):
        raise Undecided
