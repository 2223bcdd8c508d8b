from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from wallwise.db.schema import metadata


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
