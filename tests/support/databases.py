"""PostgreSQL for tests."""

import psycopg

from config.ops.processes import Postgres


class ScratchPostgres(Postgres):
    """It never waits for the disk, and has room for any number of databases."""

    def __init__(self, folder):
        super().__init__(folder, durable=False)

    def create_database(self, name):
        """Returns its URL."""
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(psycopg.sql.SQL("CREATE DATABASE {}").format(psycopg.sql.Identifier(name)))
        return f"{self.url.rpartition('/')[0]}/{name}"
