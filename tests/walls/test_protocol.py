"""The engine protocol, as a program on the other end sees it."""

import io
import re

import pytest
from typer.testing import CliRunner

from wallwise.cli import app
from wallwise.walls import Position, Record
from wallwise.walls.engine import root
from wallwise.walls.engine.protocol import MAX_LINE, serve

START = "duel e1,e9 10,10 - 0"
NEARLY_WON = "duel e8,a2 5,5 - 0"
BOXED_IN = "four a1,a2,a3,a4 0,0,0,0 a1v,a3v 0"


def answers(*lines, seed=1):
    said = []
    serve(io.StringIO("\n".join(lines)), said.append, seed)
    return said


@pytest.fixture
def searches(monkeypatch):
    """The arguments of each search."""
    calls, think = [], root.think
    monkeypatch.setattr("wallwise.walls.engine.protocol.warm_up", lambda: None)
    monkeypatch.setattr(root, "think", lambda *given: calls.append(given) or think(*given))
    return calls


def test_a_session_ends_at_quit():
    ready, info, best = answers("isready", "", f"position {NEARLY_WON}", "go", "quit", "isready")
    assert (ready, best) == ("readyok", "bestmove e9")
    assert re.fullmatch(r"info depth \d+ score \d+ nodes \d+ time \d+ multipv 1 pv e9", info)


def test_the_command_takes_any_case_a_bom_and_crlf_and_survives_bad_bytes():
    typed = (
        b"\xef\xbb\xbfIsReady\r\n\xff\r\n POSITION  DUEL E7,A4 5,5 - 0 MOVES E8, HA1\r\nGO Level 3"
    )
    result = CliRunner().invoke(app, ["walls", "engine", "--seed", "1"], input=typed)
    ready, error, _, best = result.stdout.splitlines()
    assert (result.exit_code, ready, best) == (0, "readyok", "bestmove e9")
    assert "is not a command" in error


def test_the_search_gets_the_limits_and_the_history(searches):
    answers(f"position {START} moves e2 e8", "go movetime 20", "go nodes 500 level 2")
    *history, position = Record.begin(Position.parse(START)).play("e2").play("e8").positions()
    timed, counted = searches
    assert (timed[0], timed[1].seconds, timed[3]) == (position, 0.02, tuple(history))
    assert (counted[1].nodes, counted[1].seconds) == (500, None)
    assert counted[1].depth < timed[1].depth


@pytest.mark.parametrize("start", [START, "duel e4,e6 0,0 d3h 0", "four f3,c6,f9,i6 2,2,2,2 - 0"])
@pytest.mark.parametrize("lines", [1, 3])
def test_each_line_asked_for_has_an_info_with_moves_that_can_be_played(start, lines):
    *infos, best = answers(f"position {start}", f"go nodes 5000 multipv {lines}")
    found = [re.fullmatch(r"info .* score (\S+) .* multipv (\d) pv (.+)", info) for info in infos]
    assert [int(each[2]) for each in found] == list(range(1, lines + 1))
    scores = [int(each[1]) for each in found]
    assert scores == sorted(scores, reverse=True)
    assert best == f"bestmove {found[0][3].split()[0]}"
    for each in found:
        assert answers(f"position {start} moves {each[3]}") == []
    if start.startswith("duel"):
        assert len(found[0][3].split()) >= 4


def test_go_takes_a_skill(searches):
    answers(f"position {START}", "go skill 7")
    assert searches[0][1].skill == 7


def test_a_forced_move_is_the_only_line():
    said = answers(f"position {BOXED_IN}", "go multipv 3")
    assert said == ["info depth 0 nodes 0 time 0 multipv 1 pv pass", "bestmove pass"]


def test_a_seed_repeats_whatever_came_before_and_seeds_differ():
    ask = ("position duel e4,e6 10,10 - 0", "go level 1")
    moves = [answers(*ask, seed=seed)[-1] for seed in range(30)]
    assert [answers(*ask, *ask, seed=seed)[-1] for seed in range(30)] == moves
    assert len(set(moves)) > 1


def test_passes_may_be_sent_or_left_out_and_seats_may_go_out(searches):
    assert answers(f"position {BOXED_IN}", "go")[-1] == "bestmove pass"
    boxed_in = BOXED_IN.replace("0,0,0,0", "0,1,1,1")
    for moves in ("pass h8h out3", "h8h out3"):
        answers(f"position {boxed_in} moves {moves}", "go level 1")
    assert [str(given[0]) for given in searches] == ["four a1,a2,a3,- 0,0,1,1 a1v,a3v,h8h 2"] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("position", "five fields"),
        ("position duel e1,e1 10,10 - 0", "Two pawns stand on e1"),
        (f"position {START} moves e2 e2", "Move 2, 'e2': Your pawn cannot reach"),
        (f"position {START} moves out7", "not in the game"),
        (f"position {START} moves \x1b[2J", "'\\x1b[2j' is not a move"),
        (f"position {START} moves" + " e2" * MAX_LINE, "A line is at most"),
    ],
    ids=range(6),
)
def test_a_refused_position_leaves_none(line, cause):
    refusal, *rest = answers(f"position {START}", line, "go level 1", "isready")
    assert refusal.startswith("error ")
    assert cause in refusal
    assert rest == ["error There is no position: send one first.", "bestmove none", "readyok"]


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        ("depth 3", "'depth' is not a limit"),
        ("nodes", "After nodes comes a whole number"),
        ("movetime 0", "above 0"),
        ("movetime -5", "above 0"),
        ("movetime " + "9" * 18, "finite"),
        ("level 6", "from 1 to 5"),
        ("skill 21", "from 1 to 20"),
        ("skill 7 level 2", "not both"),
        ("level 1 level 2", "given twice"),
        ("multipv 0", "above 0"),
    ],
)
def test_a_refused_go_keeps_the_position(limits, cause):
    refusal, none, _, best = answers(f"position {NEARLY_WON}", f"go {limits}", "go level 3")
    assert cause in refusal
    assert (none, best) == ("bestmove none", "bestmove e9")


def test_a_finished_game_has_no_move():
    said = answers(f"position {NEARLY_WON} moves e9", "go")
    assert said == ["error The game is over.", "bestmove none"]
