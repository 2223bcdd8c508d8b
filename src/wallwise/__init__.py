"""Wallwise: a game site for Walls and Lights."""
