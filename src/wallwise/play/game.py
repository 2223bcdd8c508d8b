"""A game is an immutable value; `Game.after` is the only way to the next one."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from wallwise.play.errors import Refusal
from wallwise.play.events import Dropped, Event, Moved, Outage, Resigned, Returned, TookBack
from wallwise.play.history import LastMove, is_repeat, last_turn_of, moves_of
from wallwise.play.seat import AWAY_MS, GRACE_MS, LOADING_MS, REPRIEVE_MS, Millis, OutReason, Seat
from wallwise.walls import IllegalMove, Position
from wallwise.walls.record import Record
from wallwise.words import tr

EndReason = Literal["goal", "move_limit", "resigned", "time", "away"]


class Result(NamedTuple):
    winner: int | None
    reason: EndReason
    at: Millis


class Game(NamedTuple):
    record: Record
    seats: tuple[Seat, ...]
    move_began: Millis
    """Still to come, while the first move's clock waits for its mover's board."""
    changed_at: Millis
    recent: tuple[LastMove, ...] = ()
    """The last moves, as many as there are seats, so that no view has to replay the record."""
    times: tuple[Millis | None, ...] = ()
    """When each entry was made. Release 0.1.0 did not keep that."""
    result: Result | None = None

    @classmethod
    def begin(cls, start: Position, seats: Sequence[Seat], at: Millis) -> "Game":
        return cls(Record.begin(start), tuple(seats), move_began=at, changed_at=at)

    def awaiting_board(self) -> "Game":
        """A new game whose first clock starts when its mover's socket opens, or soon anyway."""
        wait = LOADING_MS if self.seats[self.turn].live else 0
        return self._replace(move_began=self.move_began + wait)

    @property
    def turn(self) -> int:
        return self.record.position.turn

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def last_round(self) -> list[LastMove]:
        """The last move, and before it each other seat's since the seat to move had its turn."""
        moves: list[LastMove] = []
        for move in reversed(self.recent):
            if moves and move.seat in (self.turn, *(later.seat for later in moves)):
                break
            moves.insert(0, move)
        return moves

    @property
    def deadline(self) -> Millis | None:
        """When a seat goes out, unless something happens first."""
        deadlines = self._deadlines()
        return min(deadlines)[0] if deadlines else None

    def move_time_left(self, at: Millis) -> Millis | None:
        if self.over or not self.seats[self.turn].clocked:
            return None
        return max(0, self.seats[self.turn].move_ms - self._spent(at))

    def clock_starts_in(self, at: Millis) -> Millis:
        return max(0, self.move_began - max(at, self.changed_at))

    def bank_left(self, seat: int, at: Millis) -> Millis | None:
        running = seat == self.turn and not self.over
        return (self.seats[seat].charged(self._spent(at)) if running else self.seats[seat]).bank_ms

    def away_time_left(self, seat: int, at: Millis) -> Millis | None:
        deadline = self._away_deadline(self.seats[seat])
        return None if deadline is None else max(0, deadline - max(at, self.changed_at))

    def after(self, event: Event, at: Millis) -> "Game":
        """The game once this has happened. An event that changes nothing gives an equal game."""
        at = max(at, self.changed_at)
        if isinstance(event, Outage):
            # Before the deadlines are looked at, since they may have fallen inside the outage.
            return self._restarted(event, at)
        game = self._expired(at)
        match event:
            case Moved():
                return game._moved(event, at)
            case TookBack():
                return game._taken_back(event, at)
            case Resigned(seat) if game.playing(seat):
                return game._without({seat: "resigned"}, at)
            case Dropped(seat) if game.playing(seat) and not game.seats[seat].away:
                return game._away_since(seat, at, at) if game.seats[seat].live else game
            case Returned(seat) if game.playing(seat):
                return game._returned(seat, at)
        return game

    def playing(self, seat: int) -> bool:
        return not self.over and self.seats[seat].out is None

    def _spent(self, at: Millis) -> Millis:
        return max(0, max(at, self.changed_at) - self.move_began)

    def _returned(self, seat: int, at: Millis) -> "Game":
        game = self._away_since(seat, None, at) if self.seats[seat].away else self
        if seat == self.turn and self.clock_starts_in(at):
            return game._replace(move_began=at, changed_at=at)
        return game

    def _away_deadline(self, seat: Seat) -> Millis | None:
        # With two seats the clocks alone decide.
        if self.over or len(self.seats) == 2 or seat.out or seat.away_since is None:
            return None
        return seat.away_since + AWAY_MS

    def _deadlines(self) -> list[tuple[Millis, int, OutReason]]:
        deadlines: list[tuple[Millis, int, OutReason]] = []
        for number, seat in enumerate(self.seats):
            if seat.away_since is not None and (when := self._away_deadline(seat)) is not None:
                deadlines.append((when, number, "away"))
        mover = self.seats[turn := self.turn]
        if mover.clocked and self.result is None:
            deadlines.append((self.move_began + mover.move_limit + GRACE_MS, turn, "time"))
        return deadlines

    def _expired(self, at: Millis) -> "Game":
        """Each deadline takes effect at its own instant, however late it is noticed."""
        game = self
        while (deadline := game.deadline) is not None and deadline <= at:
            due = {seat: reason for when, seat, reason in game._deadlines() if when == deadline}
            game = game._without(due, max(deadline, game.changed_at))
        return game

    def _without(self, leavers: Mapping[int, OutReason], at: Millis) -> "Game":
        seats = tuple(
            seat._replace(out=leavers.get(number, seat.out))
            for number, seat in enumerate(self.seats)
        )
        game = self._replace(seats=seats, changed_at=at)
        reason = leavers[min(leavers)]
        if all(seat.out for seat in seats):
            return game._next_move(self.record, at)._replace(result=Result(None, reason, at))
        record = self.record
        for seat in sorted(leavers, key=lambda seat: seat == self.turn):
            record = record.with_out(seat)
        if record.over:
            return game._next_move(record, at)._replace(result=Result(record.winner, reason, at))
        if record.position.turn == self.turn:
            return game._with_record(record, at)
        return game._next_move(record, at)

    def _moved(self, event: Moved, at: Millis) -> "Game":
        if is_repeat(self.record, event):
            return self
        self.check_may_move(event.seat, event.ply)
        try:
            record = self.record.play(event.move)
        except IllegalMove as illegal:
            raise Refusal("illegal_move", str(illegal)) from illegal
        mover = self.seats[event.seat].charged(self._spent(at))
        if mover.away or not mover.moved:
            mover = mover._replace(away_since=None, moved=True)
        move = LastMove.made_in(self.record.position, record.entries[event.ply])
        result = None
        if record.over:
            result = Result(record.winner, "move_limit" if record.winner is None else "goal", at)
        seats, recent = (
            self._seats_with(event.seat, mover),
            (*self.recent, move)[-len(self.seats) :],
        )
        return Game(record, seats, at, at, recent, self._times_of(record, at), result)

    def check_may_move(self, seat: int, ply: int) -> None:
        if self.seats[seat].out in ("time", "away"):
            raise Refusal("too_late", tr("That move came too late: your time had run out."))
        if self.over:
            raise Refusal("game_over", tr("The game is over."))
        self._check_ply(ply)
        if seat != self.turn:
            raise Refusal("not_your_turn", tr("It is not your turn."))

    def _check_ply(self, ply: int) -> None:
        if ply != self.record.ply:
            raise Refusal("stale_ply", tr("The game had moved on before that arrived."))

    def _taken_back(self, event: TookBack, at: Millis) -> "Game":
        self._check_ply(event.ply)
        ply = last_turn_of(self.record, event.seats)
        if ply is None:
            raise Refusal("nothing_to_undo", tr("There is no move to take back."))
        record = self.record.rewound(ply)
        moves = [LastMove.made_in(position, move) for _, position, move in moves_of(record)]
        movers, pawns = {move.seat for move in moves}, record.position.pawns
        seats = tuple(
            seat._replace(out=None if pawns[number] else seat.out, moved=number in movers)
            for number, seat in enumerate(self.seats)
        )
        return Game(record, seats, at, at, tuple(moves[-len(seats) :]), self.times[:ply])

    def _restarted(self, outage: Outage, at: Millis) -> "Game":
        if self.over:
            return self
        if self.seats[self.turn].days:
            return self._reprieved(at) if self.turn in outage.seats else self
        game = self
        for seat in outage.seats:
            away = self.seats[seat].away
            if self.playing(seat) and self.seats[seat].clocked and (away or seat in outage.dropped):
                game = game._away_since(seat, None if seat in outage.connected else at, at)
        if self.turn in outage.seats and self.seats[self.turn].clocked:
            game = game._replace(move_began=max(at, self.move_began), changed_at=at)
        return game

    def _reprieved(self, at: Millis) -> "Game":
        if self.move_time_left(at):
            return self
        move_began = at + REPRIEVE_MS - self.seats[self.turn].move_ms
        return self._replace(move_began=move_began, changed_at=at)

    def _next_move(self, record: Record, at: Millis) -> "Game":
        """Charge the seat to move for its time, and start the next seat's clock."""
        seats = self._seats_with(self.turn, self.seats[self.turn].charged(self._spent(at)))
        return self._with_record(record, at)._replace(seats=seats, move_began=at, changed_at=at)

    def _with_record(self, record: Record, at: Millis) -> "Game":
        return self._replace(record=record, times=self._times_of(record, at))

    def _times_of(self, record: Record, at: Millis) -> tuple[Millis | None, ...]:
        return self.times + (at,) * (record.ply - self.record.ply)

    def _away_since(self, seat: int, since: Millis | None, at: Millis) -> "Game":
        seats = self._seats_with(seat, self.seats[seat]._replace(away_since=since))
        return self._replace(seats=seats, changed_at=at)

    def _seats_with(self, number: int, seat: Seat) -> tuple[Seat, ...]:
        return (*self.seats[:number], seat, *self.seats[number + 1 :])
