"""What any page needs to draw a board of Walls."""

from collections.abc import Sequence

from wallwise.features.games.views import board_view
from wallwise.walls.modes import MODES
from wallwise.walls.position import Position

LAYOUTS = {name: board_view(mode) for name, mode in MODES.items()}
USUAL_STOCKS = {name: mode.stocks[0] for name, mode in MODES.items()}


def routes_of(position: Position) -> list[Sequence[str]]:
    """One shortest route for each pawn."""
    return [position.route(seat) for seat in range(position.mode.seats)]
