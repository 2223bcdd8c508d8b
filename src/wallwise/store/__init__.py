"""Tables, migrations, queries and change notices: the only SQL."""

from sqlalchemy import Connection

__all__ = ["Connection"]
