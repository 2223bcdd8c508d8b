"""What a site knows of itself. It is the same on every node, and travels with a backup."""

from sqlalchemy import Connection

from wallwise.store.tables import site_values


def load(connection: Connection) -> dict[str, str]:
    return {row.key: row.value for row in connection.execute(site_values.select())}
