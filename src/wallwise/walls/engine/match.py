"""A match between two programs. The first takes one seat, and the second all the others.

Each opening is played once with the first program on every seat, so that neither a lopsided
opening nor the first move favours a side.
"""

from collections.abc import Generator, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count, islice
from random import Random
from reprlib import repr as abridged

from wallwise.walls.engine.program import Fault, Program
from wallwise.walls.engine.score import Score
from wallwise.walls.errors import IllegalMove
from wallwise.walls.notation import is_wall
from wallwise.walls.position import Position
from wallwise.walls.record import Record

OPENING_ROUNDS = 2
WALL_CHANCE = 0.25
ONWARD_CHANCE = 0.7
"""That an opening's pawn move follows a shortest route. The others go anywhere."""
TRIES_FOR_A_NEW_OPENING = 50
TRIES_FOR_A_LONG_OPENING = 100
SIDES = ("first", "second")


@dataclass(frozen=True)
class Game:
    """A finished game. `seat` and `won` are the first program's; `score` includes this game."""

    record: Record
    seat: int
    won: bool | None
    fault: str | None
    score: Score

    def __str__(self) -> str:
        result = {True: "won", False: "lost", None: "drew"}[self.won]
        game = f"first {result} on seat {self.seat} after {self.record.move_count} moves"
        fault = f" ({self.fault})" if self.fault else ""
        return f"game {self.score.games}: {game}{fault}; {self.score}"

    def to_dict(self) -> dict[str, object]:
        score = self.score
        return {
            "game": score.games,
            "start": str(self.record.start),
            "moves": self.record.entries,
            "seat": self.seat,
            "won": self.won,
            "fault": self.fault,
            "score": {
                "wins": score.wins,
                "losses": score.losses,
                "draws": score.draws,
                "share": score.share,
                "interval": score.interval,
            },
        }


def play_match(
    first: Program,
    second: Program,
    start: Position,
    games: int,
    seed: int = 0,
    rounds: int = OPENING_ROUNDS,
) -> Generator[Game, None, None]:
    """Each game as it ends. A program that never gets ready is a ValueError, not a loser."""
    programs, score = (first, second), Score(start.mode.seats)
    seats = range(start.mode.seats)
    pairings = ((opening, seat) for opening in openings(start, rounds, seed) for seat in seats)
    with ExitStack() as running:
        for side, program in zip(SIDES, programs, strict=True):
            running.callback(program.stop)
            try:
                program.get_ready()
            except Fault as fault:
                raise ValueError(f"The {side} program {fault}.") from fault
        for opening, seat in islice(pairings, games):
            record, won, blame = _play_game(programs, opening, seat)
            score = score.after(won)
            yield Game(record, seat, won, blame, score)


def openings(start: Position, rounds: int, seed: int) -> Iterator[Record]:
    """Random openings of so many moves a seat. They repeat only once new ones are hard to find."""
    random = Random(seed)
    seen: set[Position] = set()
    while True:
        for tries in count(1):
            record = Record.begin(start)
            # On a small board hardly any game lasts as long as a long opening.
            moves = (rounds - tries // TRIES_FOR_A_LONG_OPENING) * start.mode.seats
            while record.move_count < moves and not record.over:
                record = record.play(_opening_move(record.position, random))
            is_new = record.position not in seen
            if not record.over and (is_new or tries >= TRIES_FOR_A_NEW_OPENING):
                break
        seen.add(record.position)
        yield record


def _opening_move(position: Position, random: Random) -> str:
    moves = position.legal_moves()
    walls = [move for move in moves if is_wall(move)]
    steps = [move for move in moves if not is_wall(move)]
    if walls and random.random() < WALL_CHANCE:
        return random.choice(walls)
    onward = [square for square in position.route(position.turn) if square in steps]
    if onward and random.random() < ONWARD_CHANCE:
        return onward[-1]
    return random.choice(steps or walls)


def _play_game(
    programs: tuple[Program, Program], record: Record, seat: int
) -> tuple[Record, bool | None, str | None]:
    """The record, whether the first program won, and the fault that ended the game, if any."""
    side = 0
    try:
        for side in range(len(programs)):
            programs[side].get_ready()
        while not record.over:
            side = 0 if record.position.turn == seat else 1
            record = _with_move(record, programs[side].move(record))
    except Fault as fault:
        programs[side].stop()  # the next game starts it afresh
        return record, side != 0, f"{SIDES[side]} {fault}"
    return record, None if record.winner is None else record.winner == seat, None


def _with_move(record: Record, move: str) -> Record:
    try:
        return record.play(move)
    except IllegalMove as refusal:
        cause = f"{abridged(move)}, which is illegal in {record.position}: {refusal.cause}"
        raise Fault(f"played {cause}") from refusal
