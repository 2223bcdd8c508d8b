"""python -m training.four: play, fit, and play again, rewriting the table's weights."""

import json
from pathlib import Path
from random import Random

import typer

from training.four import fitting, self_play
from wallwise.walls.engine import table

GENERATIONS = ((200, 40), (400, 60), (500, 80), (600, 100))
"""The games of each, and the simulations for a move."""
GENERATIONS_KEPT = 3
WEIGHTS = Path(table.__file__).with_name("weights.json")


def main(file: Path = WEIGHTS) -> None:
    weights, random = fitting.untrained(), Random(0)
    recent: list[list[self_play.Example]] = []
    for games, simulations in GENERATIONS:
        new = [each for _ in range(games) for each in self_play.play(weights, simulations, random)]
        recent = [*recent, new][-GENERATIONS_KEPT:]
        weights, loss = fitting.fit(weights, [each for examples in recent for each in examples])
        layers = {name: values.round(4).tolist() for name, values in weights.items()}
        file.write_text(json.dumps(layers) + "\n")
        print(f"{games} games, {len(new)} positions, loss {loss:.3f}", flush=True)


if __name__ == "__main__":
    typer.run(main)
