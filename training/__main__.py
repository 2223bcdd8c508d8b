"""python -m training MODE: play, fit, and play again. The network is kept if it wins its match."""

from pathlib import Path
from random import Random

import numpy as np
import typer
from numpy.typing import NDArray

from training import fitting, self_play
from wallwise.walls import MODES
from wallwise.walls.engine import network
from wallwise.walls.engine.memory import fresh_memory
from wallwise.walls.engine.network import Weights

POSITIONS_A_ROUND = 20_000
REMEMBERED_SHARE = 0.7
"""Of all positions so far, the newest. The first ones come from the weakest play."""
STEPS_A_ROUND = 1_500_000
RATE = 0.01
MATCH_GAMES, MATCH_NODES = 200, 5000


def main(mode: str, folder: Path, rounds: int = 20, nodes: int = 2000) -> None:
    """Games and weights are kept in the folder, so a second run goes on from the first."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = folder / "weights.npy"
    batches = [np.load(file) for file in sorted(folder.glob("round*.npy"))]
    dice = np.random.default_rng(len(batches))
    weights = np.load(checkpoint) if batches else fitting.untrained(dice)
    kept, twins = network.weights_for(mode), fitting.mirrored_rows(MODES[mode])
    for number in range(len(batches), len(batches) + rounds):
        player = fitting.as_integers(weights) if batches else kept
        batches.append(_play(mode, player, nodes, Random(number)))
        unseen = fitting.fit(weights, batches[-1], np.arange(POSITIONS_A_ROUND), twins, 0.0)
        samples = np.concatenate(batches[int(len(batches) * (1 - REMEMBERED_SHARE)) :])
        picks = dice.integers(len(samples), size=min(STEPS_A_ROUND, 8 * len(samples)))
        seen = fitting.fit(weights, samples, picks, twins, RATE)
        np.save(folder / f"round{number:04}.npy", batches[-1])
        np.save(checkpoint, weights)
        print(f"round {number}: error {unseen:.3f} on new games, {seen:.3f} fitted", flush=True)

    trained = fitting.as_integers(weights)
    players = fresh_memory(trained), fresh_memory(kept)
    share, margin = self_play.match(mode, *players, MATCH_GAMES, MATCH_NODES, seed=-1)
    print(f"{share:.1%} ± {margin:.1%} against the network in use")
    if share - margin > 0.5:
        np.save(network.FOLDER / f"{mode}.npy", trained)
        print("It is the engine's network now.")


def _play(mode: str, weights: Weights, nodes: int, dice: Random) -> NDArray[np.void]:
    memory, samples = fresh_memory(weights), np.zeros(POSITIONS_A_ROUND, fitting.SAMPLE)
    rows, plain, labels = (samples[field] for field in ("rows", "plain", "label"))
    count = 0
    while True:
        turns = self_play.play(self_play.opening(mode, dice), (memory, memory), nodes, dice)
        for position, label in self_play.labelled(turns):
            plain[count], labels[count] = fitting.describe(position.words, rows[count]), label
            count += 1
            if count == POSITIONS_A_ROUND:
                return samples


if __name__ == "__main__":
    typer.run(main)
