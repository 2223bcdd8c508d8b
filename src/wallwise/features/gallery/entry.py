"""A published level, and the ways to pick and order such levels."""

from typing import Literal, NamedTuple

from wallwise.lights import Level
from wallwise.lights.parts import Grade
from wallwise.play.seat import Millis

GALLERY = "/lights/gallery"
MOST_TILES_SMALL, MOST_TILES_MEDIUM = 25, 49
BOOKMARK_PATTERN = r"^([0-9]{1,9}-[0-9]{1,15}-[A-Za-z0-9]{1,32})?$"

Order = Literal["new", "liked"]
Size = Literal["small", "medium", "large"]
State = Literal["listed", "withdrawn", "hidden"]


class Entry(NamedTuple):
    id: str
    player_id: str
    board: str
    code: str
    file: str
    """The level file, so that a page of pictures decodes no share codes."""
    title: str
    size: Size
    par: int | None
    grade: Grade | None
    at: Millis
    state: State = "listed"
    tried: int = 0
    solved: int = 0
    likes: int = 0
    maker_name: str = ""
    maker_banned: bool = False

    @property
    def path(self) -> str:
        return f"{GALLERY}/{self.id}"

    @property
    def is_shown(self) -> bool:
        return self.state == "listed" and not self.maker_banned


class Bookmark(NamedTuple):
    """Where a page ended. It holds even if that level has since left."""

    likes: int
    at: Millis
    id: str

    @classmethod
    def read(cls, text: str) -> "Bookmark":
        likes, at, entry_id = text.split("-")
        return cls(int(likes), int(at), entry_id)

    def __str__(self) -> str:
        return f"{self.likes}-{self.at}-{self.id}"


class Choice(NamedTuple):
    order: Order = "new"
    size: Size | None = None
    grade: Grade | None = None
    after: Bookmark | None = None


def size_of(level: Level) -> Size:
    tiles = level.rows * level.columns
    if tiles <= MOST_TILES_SMALL:
        return "small"
    return "medium" if tiles <= MOST_TILES_MEDIUM else "large"
