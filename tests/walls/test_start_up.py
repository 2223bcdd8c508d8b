"""What a fresh process loads and compiles."""

import subprocess
import sys

from wallwise.walls import Position, best_move
from wallwise.walls.engine import warm_up
from wallwise.walls.perft import perft

SECOND_RUN = """
from numba.core import event

with event.install_recorder("numba:compile") as compiles:
    from wallwise.walls import Position, best_move
    from wallwise.walls.perft import perft

    position = Position.start("duel").play("e2").play("e2h")
    position.refusals(), position.route(0), position.without(0)
    print(best_move(position, nodes=20_000, seed=1), perft(position, 3), len(compiles.buffer))
"""


def run(program):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_a_second_process_compiles_nothing_and_gives_the_same_answers():
    warm_up()
    position = Position.start("duel").play("e2").play("e2h")
    expected = [best_move(position, nodes=20_000, seed=1), str(perft(position, 3)), "0"]
    assert run(SECOND_RUN) == expected


def test_the_modes_load_without_numba():
    assert "numba" not in run("import sys, wallwise.walls.modes; print(*sys.modules)")


def test_the_library_loads_without_the_search():
    modules = run("import sys; from wallwise.walls import *; print(*sys.modules)")
    assert "wallwise.walls.position" in modules
    assert "wallwise.walls.engine.search" not in modules
