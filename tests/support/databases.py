"""PostgreSQL and PgBouncer for tests."""

import psycopg

from config.ops.network import free_port
from config.ops.processes import Postgres, Process, program


class ScratchPostgres(Postgres):
    """It never waits for the disk, and has room for any number of databases."""

    def __init__(self, folder, port=None):
        super().__init__(folder, durable=False, port=port)

    def create_database(self, name):
        """Returns its URL."""
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(psycopg.sql.SQL("CREATE DATABASE {}").format(psycopg.sql.Identifier(name)))
        return f"{self.url.rpartition('/')[0]}/{name}"


class PgBouncer(Process):
    """In front of `postgres`. It deals its sessions in turn, so that whatever leans on keeping one fails at once."""

    def __init__(self, postgres, mode="transaction"):
        self.port = free_port()
        self._postgres_port = postgres.port
        users, config = (postgres.home / f"pgbouncer-{self.port}.{kind}" for kind in ("users", "ini"))
        users.write_text(f'"beargames" "{postgres.password}"\n')
        lines = [
            "[databases]",
            f"* = host=127.0.0.1 port={postgres.port}",
            "[pgbouncer]",
            "listen_addr = 127.0.0.1",
            f"listen_port = {self.port}",
            "unix_socket_dir =",
            "auth_type = scram-sha-256",
            f"auth_file = {users}",
            f"pool_mode = {mode}",
            "server_round_robin = 1",
            "server_login_retry = 1",  # the default keeps everyone out for 15 s after PostgreSQL restarts
        ]
        config.write_text("\n".join(lines))
        command = [program("pgbouncer"), str(config)]
        super().__init__("pgbouncer", postgres.log_path.parent, command, "process up", **postgres.popen)

    def pooled(self, url):
        """The same database's URL, through the pooler."""
        return url.replace(f":{self._postgres_port}/", f":{self.port}/")
