"""A puzzle, and its line of text."""

from dataclasses import dataclass
from functools import cached_property

from wallwise.walls.position import Position
from wallwise.walls.puzzles.twins import twin_key

DIFFICULTIES = range(1, 21)


@dataclass(frozen=True)
class Puzzle:
    position: Position
    """The player has the move."""
    wins: tuple[str, ...]
    """Every move that wins."""
    difficulty: int

    @cached_property
    def key(self) -> str:
        """Twelve hexadecimal digits, which mirror images and near twins share."""
        return twin_key(self.position, self.wins)

    @classmethod
    def parse(cls, line: str) -> "Puzzle":
        position, wins, difficulty = line.split(";")
        return cls(Position.parse(position), tuple(wins.split()), int(difficulty))

    def to_dict(self) -> dict[str, object]:
        return {"position": str(self.position), "wins": [*self.wins], "difficulty": self.difficulty}

    def __str__(self) -> str:
        return f"{self.position}; {' '.join(self.wins)}; {self.difficulty}"
