"""Walls as a PettingZoo environment, in any mode. It needs the extra `wallwise[env]`."""

from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from wallwise.walls import planes
from wallwise.walls.errors import IllegalMove
from wallwise.walls.modes import Mode
from wallwise.walls.notation import HORIZONTAL, PAWN, VERTICAL, move_names
from wallwise.walls.position import Position
from wallwise.walls.record import MOVE_LIMIT

__all__ = ["WallsEnv", "env"]

Observation = dict[str, planes.Cells]

_CELL = np.dtype(np.int8)


def env(
    mode: str | Mode = "duel", *, stock: int | None = None, render_mode: str | None = None
) -> "WallsEnv":
    """An environment whose games begin at `Position.start(mode, stock)`."""
    return WallsEnv(mode, stock=stock, render_mode=render_mode)


class WallsEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """It checks its own actions, since PettingZoo's wrappers would cost more than the game."""

    metadata = {  # noqa: RUF012
        "name": "wallwise_walls_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    moves: tuple[str, ...]
    """The move of each action, or "" for a wall that would stick out of the board."""

    def __init__(
        self, mode: str | Mode = "duel", *, stock: int | None = None, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"The render_mode is 'ansi' or None, not {render_mode!r}.")
        self.render_mode = render_mode
        self._start = Position.start(mode, stock)
        mode = self._start.mode
        names, squares = move_names(mode.name), range(mode.width * mode.height)
        kinds = (PAWN, HORIZONTAL, VERTICAL)
        self.moves = (*(names[kind + square] for kind in kinds for square in squares), "pass")
        self.possible_agents = [f"player_{seat}" for seat in range(mode.seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}

        depth = planes.SHARED_PLANES + planes.SEAT_PLANES * mode.seats
        self._shape = (mode.height, mode.width, depth)
        most = np.ones(self._shape, _CELL)
        most[..., planes.SHARED_PLANES + planes.STOCK :: planes.SEAT_PLANES] = max(mode.stocks)
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, most, dtype=np.int8),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self._seats
        }
        self.reset()

    @property
    def position(self) -> Position:
        return self._position

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Nothing in the game is random, so the seed makes no difference."""
        self._position, self._moves_left, self._over = self._start, MOVE_LIMIT, False
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self._position.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def observe(self, agent: str) -> Observation:
        """New arrays each time, so a learner may keep them."""
        board, mask = np.zeros(self._shape, _CELL), np.zeros(len(self.moves), _CELL)
        planes.fill(board, mask, self._seats[agent], self._position.words)
        if self._over:  # the move limit leaves a position that still has moves
            mask[:] = 0
        return {"observation": board, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises IllegalMove, and changes nothing."""
        if self._over:
            if action is not None or not self.agents:
                raise IllegalMove.because("game_over")
            self._was_dead_step(None)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is to move, so its action cannot be None.")
        move = self.moves[action] if 0 <= index(action) < len(self.moves) else ""
        if not move:
            raise IllegalMove.because("off_the_board")
        self._position = position = self._position.play(move)
        self.agent_selection = self.possible_agents[position.turn]
        self._moves_left -= move != "pass"
        if position.winner is not None:
            self._reward(self.possible_agents[position.winner])
        elif not self._moves_left:
            self._over, self.truncations = True, dict.fromkeys(self.agents, True)

    def _reward(self, winner: str) -> None:
        loss = -1 / (len(self.agents) - 1)
        self.rewards = {agent: 1.0 if agent == winner else loss for agent in self.agents}
        self._cumulative_rewards = self.rewards.copy()
        self._over, self.terminations = True, dict.fromkeys(self.agents, True)

    def render(self) -> str | None:
        return str(self._position) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""
