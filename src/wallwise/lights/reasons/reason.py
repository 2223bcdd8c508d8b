"""What a hint says before it names a move. docs/lights-library.md lists the claim of each kind."""

from dataclasses import dataclass
from typing import Literal

from wallwise.lights.parts import Border, Place

LostKind = Literal["cut_off", "doorway", "turned_off", "spent", "lights"]
ClueKind = Literal[
    "open", "gate", "trap", "fetch", "carry", "twice", "back", "last", "cross", "visit", "avoid",
    "decoy", "forced", "change",
]  # fmt: skip


@dataclass(frozen=True)
class Reason:
    """A proved claim about some tiles, borders and lights.

    A border is a tile and one of its sides; where the direction matters, it is left by that side.
    `because` says what is wrong after the step into a `trap`.
    """

    kind: LostKind | ClueKind
    tiles: tuple[Place, ...] = ()
    borders: tuple[Border, ...] = ()
    on: str = ""
    off: str = ""
    because: "Reason | None" = None
