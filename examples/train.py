"""Learns duel-5x5 by playing a random rival: python examples/train.py

The policy is a softmax over the legal actions, linear in the observation, one for each seat.
REINFORCE makes the moves of won games likelier, and those of lost games less likely.
"""

import numpy as np

from wallwise.walls.env import env

ROUNDS, GAMES, RATE, DISCOUNT = 5, 400, 0.003, 0.95

game, random = env(mode="duel-5x5"), np.random.default_rng(0)
inputs = game.observe("player_0")["observation"].size
weights = {agent: np.zeros((len(game.moves), inputs)) for agent in game.possible_agents}


def play(learner: str, rate: float) -> bool:
    """One game, and a step of learning at this rate. Whether the learner won."""
    game.reset()
    choices, result = [], 0.0
    for agent in game.agent_iter():
        seen, reward, terminated, truncated, _ = game.last()
        legal = seen["action_mask"].nonzero()[0]
        if terminated or truncated:
            result += reward * (agent == learner)
            game.step(None)
        elif agent == learner:
            features = seen["observation"].ravel() > 0
            scores = weights[agent][legal] @ features
            odds = np.exp(scores - scores.max())
            chances = odds / odds.sum()
            action = random.choice(legal, p=chances)
            choices.append((legal, np.outer((legal == action) - chances, features)))
            game.step(action)
        else:
            game.step(random.choice(legal))
    for age, (legal, gradient) in enumerate(reversed(choices)):
        weights[learner][legal] += rate * result * DISCOUNT**age * gradient
    return result > 0


def wins(rate: float) -> str:
    won = sum(play(f"player_{number % 2}", rate) for number in range(GAMES))
    return f"won {won} of {GAMES}"


print("untrained:", wins(rate=0))
for number in range(1, ROUNDS + 1):
    print(f"round {number}:", wins(RATE))
print("trained:", wins(rate=0))
