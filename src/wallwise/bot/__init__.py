"""Joins an engine to a site. It knows the site only by its HTTP API, as any other program does."""
