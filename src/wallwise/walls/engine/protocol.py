"""The engine's side of the line protocol: `isready`, `position`, `go` and `quit`."""

import re
import time
from collections.abc import Callable, Iterator
from random import Random
from reprlib import repr as abridged
from typing import TextIO

from wallwise.walls.engine import warm_up
from wallwise.walls.engine.levels import Strength, budget
from wallwise.walls.errors import IllegalMove
from wallwise.walls.notation import seat_going_out
from wallwise.walls.position import Position
from wallwise.walls.record import after_entry

MAX_LINE = 20_000
"""Characters. Several times the line for a game of 1,000 moves."""
LIMITS = ("movetime", "nodes", "skill", "level", "multipv")

_NUMBER = re.compile(r"[0-9]{1,18}")


def serve(commands: TextIO, say: Callable[[str], None], seed: int | None = None) -> None:
    """Answer commands until `quit` or their end. A bad one gets an `error` line."""
    warm_up()  # now, so that loading never counts against a move's time
    game: list[Position] = []
    for line in lines_of(commands):
        command, *words = line.removeprefix("\ufeff").lower().split() or [""]
        if command == "position":
            game = []  # if this one is refused, `go` must not answer for the one before
        try:
            if len(line) > MAX_LINE:
                raise ValueError(f"A line is at most {MAX_LINE} characters long.")
            match command:
                case "":
                    pass
                case "quit":
                    return
                case "isready":
                    say("readyok")
                case "position":
                    game = _read_game(words)
                case "go":
                    _go(game, _read_limits(words), seed, say)
                case _:
                    known = "isready, position, go or quit"
                    raise ValueError(f"{abridged(command)} is not a command: use {known}.")
        except ValueError as error:
            say(f"error {error}")
            if command == "go":
                say("bestmove none")  # whoever waits for a move must not wait for ever


def lines_of(stream: TextIO) -> Iterator[str]:
    """Each line, without its end. One longer than MAX_LINE is cut to one character more."""
    while line := stream.readline(MAX_LINE + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = stream.readline(MAX_LINE)


def _read_game(words: list[str]) -> list[Position]:
    """Every position of `TEXT [moves M...]`, oldest first."""
    text, _, entries = " ".join(words).partition(" moves")
    game = [Position.parse(text)]
    for number, entry in enumerate(entries.replace(",", " ").split(), start=1):
        is_move = entry != "pass" and seat_going_out(entry) is None
        while is_move and game[-1].legal_moves() == ["pass"]:
            game.append(game[-1].play("pass"))
        try:
            game.append(after_entry(game[-1], entry))
        except IllegalMove as refusal:
            raise ValueError(f"Move {number}, {abridged(entry)}: {refusal}") from refusal
    return game


def _read_limits(words: list[str]) -> dict[str, int]:
    """The limits that follow `go`, by name."""
    limits: dict[str, int] = {}
    for name, value in zip(words[::2], [*words[1::2], ""], strict=False):
        if name not in LIMITS:
            raise ValueError(f"{abridged(name)} is not a limit: use one of {', '.join(LIMITS)}.")
        if name in limits:
            raise ValueError(f"The {name} is given twice.")
        if not _NUMBER.fullmatch(value) or int(value) == 0:
            raise ValueError(f"After {name} comes a whole number above 0, not {abridged(value)}.")
        limits[name] = int(value)
    return limits


def _strength(limits: dict[str, int]) -> Strength:
    seconds = limits["movetime"] / 1000 if "movetime" in limits else None
    return budget(limits.get("level"), seconds, limits.get("nodes"), limits.get("skill"))


def _go(
    game: list[Position], limits: dict[str, int], seed: int | None, say: Callable[[str], None]
) -> None:
    from wallwise.walls.engine.analysis import compare
    from wallwise.walls.engine.root import think

    strength, lines = _strength(limits), limits.get("multipv", 1)
    if not game:
        raise ValueError("There is no position: send one first.")
    *history, position = game
    moves = position.legal_moves()
    if not moves:
        raise IllegalMove.because("game_over")
    if len(moves) == 1:
        say(f"info depth 0 nodes 0 time 0 multipv 1 pv {moves[0]}")
        say(f"bestmove {moves[0]}")
        return
    # Seeded by the position too, or a weak level would overlook the same walls all game.
    random = Random(None if seed is None else f"{seed} {position}")
    started = time.monotonic()
    if lines == 1:
        thoughts = [think(position, strength, random, tuple(history))]
    else:
        thoughts = compare(position, strength, lines)
    milliseconds = round(1000 * (time.monotonic() - started))
    for rank, each in enumerate(thoughts, start=1):
        effort = f"depth {each.depth} score {each.score} nodes {each.nodes} time {milliseconds}"
        say(f"info {effort} multipv {rank} pv {' '.join(each.line)}")
    say(f"bestmove {thoughts[0].move}")
