"""Matches between real processes: the engine, and small programs that misbehave."""

import shlex
import sys
from itertools import islice

import pytest
from typer.testing import CliRunner

from wallwise.cli import app
from wallwise.walls import MODES, Position
from wallwise.walls.engine.match import openings, play_match
from wallwise.walls.engine.program import Program
from wallwise.walls.engine.score import Score

ENGINE = [sys.executable, "-c", "from wallwise.cli import main; main()", "walls", "engine"]
BOT = """
import sys, time
for line in sys.stdin:
    if line.startswith("isready"):
        print("hello\\r\\nReadyOK\\r", flush=True)
    if line.startswith("go"):
        {}
        sys.stdout.flush()
"""


def bot(on_go):
    return [sys.executable, "-c", BOT.format(on_go)]


def match(first, second, *options):
    commands = [each if isinstance(each, str) else shlex.join(each) for each in (first, second)]
    return CliRunner().invoke(app, ["walls", "match", *commands, *options])


def test_one_plays_three_from_every_seat_with_a_running_score():
    engine = [*ENGINE, "--seed", "1"]
    options = "--mode four --games 4 --go 'level 1' --first-go 'go level 2' --show-moves"
    result = match(engine, engine, *shlex.split(options))
    assert result.exit_code == 0
    lines, wins, first_rounds = result.stdout.splitlines(), 0, set()
    assert len(lines) == 8
    for seat, (moves, line) in enumerate(zip(lines[::2], lines[1::2], strict=True)):
        position, entries = Position.start("four"), moves.split(" moves ")[1].split()
        for entry in entries:
            position = position.play(entry)
        assert position.winner is not None
        wins += position.winner == seat
        verb = "won" if position.winner == seat else "lost"
        assert line.startswith(f"game {seat + 1}: first {verb} on seat {seat} ")
        assert f"; +{wins} -{seat + 1 - wins} =0, " in line
        first_rounds.add(tuple(entries[:8]))
    assert len(first_rounds) == 1


@pytest.mark.parametrize(
    ("on_go", "fault"),
    [
        ("print('bestmove a9')", "played 'a9', which is illegal in duel "),
        ("print('bestmove \\x1b[2J')", "played '\\x1b[2J', which is illegal"),
        ("print('error', line, 'bestmove none')", "gave no move, after the error 'go movetime 5'"),
        ("sys.exit(1)", "crashed or quit"),
        ("time.sleep(60)", "was silent for 0.305 s"),
        ("while True: print('info', flush=True); time.sleep(0.01)", "was silent"),
    ],
)
def test_a_fault_loses_the_game_and_is_named_and_the_match_goes_on(on_go, fault, monkeypatch):
    monkeypatch.setattr("wallwise.walls.engine.program.QUIT_SECONDS", 0.01)
    patience = 0.3 if "silent" in fault else 60
    sides = [Program(bot(on_go), "movetime 5", patience) for _ in range(2)]
    for side in sides:  # only `go` is to run out of patience, however crowded the machine
        monkeypatch.setattr(side, "get_ready", _patiently(side))
    one, two, three = play_match(*sides, Position.start("duel"), games=3)
    assert [game.won for game in (one, two, three)] == [False, True, False]
    assert one.fault.startswith(f"first {fault}")
    assert two.fault.startswith(f"second {fault}")
    assert three.fault.startswith(f"first {fault}")
    assert three.score == Score(seats=2, wins=1, losses=2)


def _patiently(program):
    get_ready = program.get_ready

    def wait():
        patience, program._patience = program._patience, 60
        get_ready()
        program._patience = patience

    return wait


def test_each_side_gets_its_own_go():
    echo = bot("print('error', line, 'bestmove')")
    result = match(echo, echo, "--games", "2", "--go", "nodes 7", "--second-go", "LEVEL 2")
    one, two = result.stdout.splitlines()
    assert "first gave no move, after the error 'go nodes 7'" in one
    assert "second gave no move, after the error 'go level 2'" in two


def test_a_game_at_the_move_limit_is_drawn():
    def shuffler(*squares):
        return Program(
            bot(f"n = globals().get('n', 0) + 1; print('bestmove', {squares}[n % 2])"), "", 60
        )

    sides = shuffler("e1", "e2"), shuffler("e9", "e8")
    [game] = play_match(*sides, Position.start("duel"), games=1, rounds=0)
    assert (game.won, game.fault, game.record.ply, game.score.share) == (None, None, 1000, 0.5)


@pytest.mark.parametrize(
    ("second", "options", "cause"),
    [
        ("no-such-program", [], "The second program could not be started"),
        ([sys.executable, "-c", "pass"], [], "The second program crashed or quit"),
        ("", [], "cannot be empty"),
        ("'open", [], "No closing quotation"),
        (bot("pass"), ["--mode", "chess"], "is not a mode"),
        (bot("pass"), ["--patience", "nan"], "must be above 0"),
    ],
)
def test_a_match_that_cannot_start_says_why_in_one_line(second, options, cause):
    result = match(bot("pass"), second, *options)
    assert (result.exit_code, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert cause in line


@pytest.mark.parametrize("mode", MODES)
def test_openings_differ_and_follow_the_seed(mode):
    def some(seed):
        return list(islice(openings(Position.start(mode), rounds=2, seed=seed), 100))

    assert some(1) == some(1) != some(2)
    assert len({record.position for record in some(1)}) == 100
    assert {record.move_count for record in some(1)} == {2 * MODES[mode].seats}


@pytest.mark.parametrize(
    ("score", "text"),
    [
        (Score(2, wins=50, losses=50), "+50 -50 =0, 50.0% (95%: 40.4% to 59.6%)"),
        (Score(2, wins=10), "+10 -0 =0, 100.0% (95%: 72.2% to 100.0%)"),
        (Score(2, losses=10), "+0 -10 =0, 0.0% (95%: 0.0% to 27.8%)"),
        (Score(4, wins=24, losses=72, draws=4), "+24 -72 =4, 25.0% (95%: 17.5% to 34.3%)"),
    ],
)
def test_the_score_has_wilsons_interval(score, text):
    assert str(score) == text
