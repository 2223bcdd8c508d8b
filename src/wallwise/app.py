"""The site: its features, in order. One may import those before it, and hears them by hooks."""

from wallwise.features import (
    calls,
    dailies,
    games,
    home,
    host,
    inbox,
    ladder,
    lights,
    maker,
    people,
    players,
    push,
    puzzles,
    review,
    rooms,
    streaks,
)

FEATURES = (
    players.FEATURE,
    calls.FEATURE,
    games.FEATURE,
    rooms.FEATURE,
    ladder.FEATURE,
    streaks.FEATURE,
    review.FEATURE,
    people.FEATURE,
    inbox.FEATURE,
    push.FEATURE,
    lights.FEATURE,
    dailies.FEATURE,
    puzzles.FEATURE,
    maker.FEATURE,
    host.FEATURE,
    home.FEATURE,
)
