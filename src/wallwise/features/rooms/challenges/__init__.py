"""A challenge is a friend room of two seats that only one named player can join."""
