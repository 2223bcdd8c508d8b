"""The site: its features, in order. One may import those before it, and hears them by hooks."""

from wallwise.features import (
    dailies,
    games,
    home,
    host,
    ladder,
    lights,
    maker,
    players,
    puzzles,
    review,
    rooms,
    streaks,
)

FEATURES = (
    players.FEATURE,
    games.FEATURE,
    rooms.FEATURE,
    ladder.FEATURE,
    streaks.FEATURE,
    review.FEATURE,
    lights.FEATURE,
    dailies.FEATURE,
    puzzles.FEATURE,
    maker.FEATURE,
    host.FEATURE,
    home.FEATURE,
)
