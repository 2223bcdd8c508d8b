"""Alembic's entry point. `Database.migrate` hands it a connection inside a transaction."""

from alembic import context

from wallwise.store.tables import metadata

context.configure(context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
