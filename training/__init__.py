"""Training the engine's networks on its own games. See docs/search.md."""
