"""A level, and its three spellings: a level file, a share code and a link."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from wallwise.lights import level_file, share_code
from wallwise.lights.json_values import load_json
from wallwise.lights.parts import (
    MAX_FILE_BYTES,
    Border,
    Gate,
    Grade,
    InvalidLevel,
    Place,
    Wall,
    places,
)
from wallwise.words import tr


@dataclass(frozen=True)
class Level:
    """An immutable level. Make one with `parse`, `from_dict` or `generate`, which check it.

    A `par` or `grade` that was read from a file or a code is only its author's claim.
    """

    colors: str
    tiles: tuple[str, ...]
    start: Place
    walls: tuple[Wall, ...]
    gates: tuple[Gate, ...]
    title: str = ""
    rooms: tuple[str, ...] = ()
    par: int | None = None
    grade: Grade | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a level file's content, a share code or a link. A link is never fetched."""
        if len(text) > MAX_FILE_BYTES or len(text.encode(errors="replace")) > MAX_FILE_BYTES:
            raise InvalidLevel(tr("level: larger than the limit of 1 MB"))
        text = text.removeprefix("\N{BYTE ORDER MARK}")
        if not text.strip():
            raise InvalidLevel(tr("level: empty"))
        if "{" in text:
            return cls.from_dict(load_json(text))
        code = share_code.find_code(text)
        if code is None:
            raise InvalidLevel(tr("level: not a level file, a share code or a /lights/play/ link"))
        return cls.from_dict(share_code.decode(code))

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Read a level file that is already decoded from JSON."""
        return cls(**level_file.read_fields(data))

    def to_dict(self) -> dict[str, Any]:
        """The level file in its normal spelling."""
        extras = {"rooms": list(self.rooms), "par": self.par, "grade": self.grade}
        return {
            "format": level_file.FORMAT,
            **({"title": self.title} if self.title else {}),
            "colors": self.colors,
            "tiles": list(self.tiles),
            "start": list(self.start),
            "walls": [wall._asdict() | {"at": list(wall.at)} for wall in self.walls],
            "gates": [gate._asdict() | {"at": list(gate.at)} for gate in self.gates],
            **{key: value for key, value in extras.items() if value},
        }

    def to_json(self) -> str:
        """The level file, on one line."""
        return json.dumps(self.to_dict())

    @property
    def code(self) -> str:
        """The share code: the whole level in letters and digits."""
        return share_code.encode(self.to_dict())

    @property
    def rows(self) -> int:
        return len(self.tiles)

    @property
    def columns(self) -> int:
        return len(self.tiles[0])

    def tile(self, at: Place) -> str:
        return self.tiles[at[0]][at[1]]

    def wall_color(self, border: Border) -> str | None:
        return self._wall_colors.get(border)

    def gate(self, at: Place, side: str) -> Gate | None:
        return next((gate for gate in self.gates if (gate.at, gate.side) == (at, side)), None)

    @cached_property
    def _wall_colors(self) -> dict[Border, str]:
        return {(wall.at, wall.side): wall.color for wall in self.walls}


def tiles_of(level: Level, kinds: str) -> tuple[Place, ...]:
    """The places of those kinds of tile, in reading order."""
    return tuple(at for at in places(level.rows, level.columns) if level.tile(at) in kinds)
