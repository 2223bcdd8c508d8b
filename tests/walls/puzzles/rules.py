"""Every rule for a puzzle, proved again without the miner's own checks."""

from wallwise.walls.notation import is_wall
from wallwise.walls.puzzles import answer, play, solution
from wallwise.walls.solver import lengths, verdict_of


def pawn_moves(position):
    return [move for move in position.legal_moves() if not is_wall(move)]


def prove(puzzle):
    """Returns the solution."""
    position, seat = puzzle.position, puzzle.position.turn
    assert position.mode.name in ("duel", "race")

    # One to three moves win and no other does, each proved within the budget of an answer.
    verdicts = {
        move: verdict_of(position.play(move), play.NODES) for move in position.legal_moves()
    }
    assert "unknown" not in verdicts.values(), puzzle
    assert puzzle.wins == tuple(move for move in verdicts if verdicts[move] == "loss"), puzzle
    assert 1 <= len(puzzle.wins) <= 3, puzzle

    for after in map(position.play, puzzle.wins):
        is_a_step = after.stocks == position.stocks
        assert not (is_a_step and len(after.route(seat)) < len(position.route(seat))), puzzle
        # The count shares no search with the proof. It agrees, and the goal is three moves away.
        assert lengths.is_countable(after), puzzle
        assert 2 <= max(lengths.moves_to_win(after, seat).values()) < lengths.NEVER, puzzle
    assert len(position.route(seat)) - 1 >= 4, puzzle  # three moves, even with a jump

    line, end = solution(position), position
    for move in line:
        end = end.play(move)
    assert line[0] in puzzle.wins, puzzle
    assert lengths.is_won_race(end, seat), puzzle
    return line


def prove_a_refutation(puzzle):
    """Running on is wrong, and the rival's first move shows why."""
    position = puzzle.position
    move = min(pawn_moves(position), key=lambda move: len(position.play(move).route(position.turn)))
    if move in puzzle.wins:  # the way ahead is blocked
        move = next(move for move in position.legal_moves() if move not in puzzle.wins)
    outcome, line = answer(position, move)
    refuted = verdict_of(position.play(move).play(line[0]))
    assert (outcome, refuted) in (("lost", "loss"), ("drawn", "draw")), puzzle
