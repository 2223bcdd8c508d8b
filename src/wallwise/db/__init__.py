"""Engines, transactions, migrations and copying. The tables are their features'."""

from sqlalchemy import Connection

__all__ = ["Connection"]
