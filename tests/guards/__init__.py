"""A package, so that its server stops with its last test and does not idle through the rest."""
