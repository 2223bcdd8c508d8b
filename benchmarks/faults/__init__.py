"""Ranked games through real sockets, while nodes, PostgreSQL and the sockets themselves fail."""
