"""python -m training MODE: play, fit, and play again. The network is kept if it wins its match."""

from pathlib import Path
from random import Random

import numpy as np
import typer
from numpy.typing import NDArray

from training import fitting, self_play
from wallwise.walls.engine import network
from wallwise.walls.engine.memory import Weights, fresh_memory

POSITIONS_A_ROUND = 50_000
REMEMBERED_SHARE = 0.7
"""Of all positions so far, the newest. The first ones come from the weakest play."""
STEPS_A_ROUND, FINAL_PASSES = 600_000, 4
RATE = 0.012
MATCH_GAMES, MATCH_NODES = 400, 3000


def main(mode: str, folder: Path, rounds: int = 20, nodes: int = 400) -> None:
    """Games and weights are kept in the folder, so a second run goes on from the first."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = folder / "weights.npz"
    batches = [np.load(file) for file in sorted(folder.glob("round*.npy"))]
    dice = np.random.default_rng(len(batches))
    net = fitting.Net(**np.load(checkpoint)) if batches else fitting.untrained(dice)
    kept = network.weights_for(mode)
    for number in range(len(batches), len(batches) + rounds):
        player = fitting.as_integers(net) if batches else kept
        batches.append(_play(mode, player, nodes, Random(number)))
        chances, moves = fitting.fit(net, batches[-1], np.arange(POSITIONS_A_ROUND), 0.0, 0.0)
        samples = _remembered(batches)
        picks = dice.integers(len(samples), size=min(STEPS_A_ROUND, 4 * len(samples)))
        fitting.fit(net, samples, picks, RATE, 0.0)
        np.save(folder / f"round{number:04}.npy", batches[-1])
        np.savez(checkpoint, **net._asdict())
        print(f"round {number}: errors on new games {chances:.4f}, {moves:.3f}", flush=True)

    samples = _remembered(batches)
    fitting.fit(
        net, samples, dice.integers(len(samples), size=FINAL_PASSES * len(samples)), RATE, 0.0
    )
    trained = fitting.as_integers(net)
    players = fresh_memory(trained), fresh_memory(kept)
    share, margin = self_play.match(mode, *players, MATCH_GAMES, MATCH_NODES, seed=-1)
    print(f"{share:.1%} ± {margin:.1%} against the network in use")
    if share - margin > 0.5:
        np.savez_compressed(network.FOLDER / f"{mode}.npz", **trained)
        print("It is the engine's network now.")


def _remembered(batches: list[NDArray[np.void]]) -> NDArray[np.void]:
    return np.concatenate(batches[int(len(batches) * (1 - REMEMBERED_SHARE)) :])


def _play(mode: str, weights: Weights, nodes: int, dice: Random) -> NDArray[np.void]:
    memory, samples = fresh_memory(weights), []
    while len(samples) < POSITIONS_A_ROUND:
        turns = self_play.play(self_play.opening(mode, dice), (memory, memory), nodes, dice)
        samples += self_play.labelled(turns)
    return np.array(samples[:POSITIONS_A_ROUND], fitting.SAMPLE)


if __name__ == "__main__":
    typer.run(main)
