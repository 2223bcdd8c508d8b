"""Alembic's entry point. `Database.migrate` hands it a connection inside a transaction."""

from alembic import context

context.configure(context.config.attributes["connection"])
context.run_migrations()
