"""Matches and training for the AI of `four`."""
