"""How far a player has come. The journey stores nothing: its stars are results like any other."""

from typing import NamedTuple

from wallwise.db import Connection
from wallwise.features.results import actions as results
from wallwise.lights.journey import Chapter, chapters
from wallwise.node.now import Now

SOLVED_TO_GO_ON = 7


class Place(NamedTuple):
    """Both count from 1."""

    chapter: int
    level: int

    @property
    def path(self) -> str:
        return f"/lights/journey/{self.chapter}/{self.level}"


class Leg(NamedTuple):
    """A chapter, with one player's stars on each of its levels."""

    number: int
    chapter: Chapter
    stars: list[int]
    open: bool

    @property
    def solved(self) -> int:
        return sum(map(bool, self.stars))


class Progress(NamedTuple):
    legs: list[Leg]
    next: Place | None
    """Where to go on. None once every level has all its stars."""

    @property
    def stars(self) -> int:
        return sum(sum(leg.stars) for leg in self.legs)

    @property
    def most_stars(self) -> int:
        return results.MOST_STARS * sum(len(leg.stars) for leg in self.legs)


def pars() -> dict[str, int]:
    """By board, in the order of play."""
    return {stop.board: stop.par for chapter in chapters() for stop in chapter.levels}


def progress(connection: Connection, now: Now, player_id: str | None) -> Progress:
    best = results.best(connection, now, player_id, pars())
    legs: list[Leg] = []
    for number, chapter in enumerate(chapters(), start=1):
        stars = [best[stop.board].stars if stop.board in best else 0 for stop in chapter.levels]
        legs.append(Leg(number, chapter, stars, not legs or legs[-1].solved >= SOLVED_TO_GO_ON))
    return Progress(legs, _where_to_go_on(legs))


def _where_to_go_on(legs: list[Leg]) -> Place | None:
    """Past the furthest solved level, so that one that was skipped does not call the player back.

    Where nothing is open there, to the latest chapter's skipped levels, and last to missing stars.
    """
    stars = {
        Place(leg.number, level): earned
        for leg in legs
        if leg.open
        for level, earned in enumerate(leg.stars, start=1)
    }
    furthest = max((place for place in stars if stars[place]), default=Place(0, 0))
    unsolved = [place for place in stars if not stars[place]]
    ahead = [place for place in unsolved if place > furthest]
    skipped = sorted(unsolved, key=lambda place: -place.chapter)
    short_of_stars = [place for place in stars if stars[place] < results.MOST_STARS]
    return next(iter(ahead + skipped + short_of_stars), None)
