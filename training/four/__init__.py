"""Training the evaluation of `four` on the engine's own games."""
