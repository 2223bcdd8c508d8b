"""A game as people play it: clocks, presence and the result. Pure: time comes in as an argument."""
