"""python -m training.four FOLDER: play, fit, and play again, then rewrite the table's weights."""

from pathlib import Path
from random import Random

import numpy as np
import typer

from training.four import fitting, self_play
from wallwise.walls.engine.table.desk import WEIGHTS, Weights

REMEMBERED_SHARE = 0.6
"""Of all rounds so far, the newest. The first ones come from the weakest play."""
LESSONS = {"seat": 5, "move": 0.7}
"""How many positions each network is shown, for each new one."""
FINAL_SHARE = 0.5
"""The last fit is as long as if this share of the remembered positions were new."""


def main(folder: Path, rounds: int = 20, games: int = 700, simulations: int = 24) -> None:
    """Games and weights are kept in the folder, so a second run goes on from the first."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = folder / "weights.npz"
    played = [np.load(file) for file in sorted(folder.glob("round*.npy"))]
    weights = dict(np.load(checkpoint)) if played else fitting.untrained()
    for number in range(len(played), len(played) + rounds):
        played.append(self_play.play(weights, games, simulations, Random(number)))
        losses = _fit(weights, _remembered(played), len(played[-1]))
        np.save(folder / f"round{number:04}.npy", played[-1])
        np.savez(checkpoint, **weights)
        print(f"round {number}: {len(played[-1])} positions, {losses}", flush=True)

    samples = _remembered(played)
    print(f"at last: {_fit(weights, samples, FINAL_SHARE * len(samples))}")
    np.savez_compressed(WEIGHTS, **weights)


def _remembered(played: list[self_play.Samples]) -> self_play.Samples:
    return np.concatenate(played[int(len(played) * (1 - REMEMBERED_SHARE)) :])


def _fit(weights: Weights, samples: self_play.Samples, new: float) -> str:
    dice = np.random.default_rng(len(samples))
    losses = {
        network: fitting.fit(weights, network, dice.choice(samples, int(times * new)))
        for network, times in LESSONS.items()
    }
    return ", ".join(f"{network} loss {loss:.4f}" for network, loss in losses.items())


if __name__ == "__main__":
    typer.run(main)
