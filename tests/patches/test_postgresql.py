import psycopg
import pytest
from django.db.utils import ConnectionHandler

from config.settings.backends import _database


@pytest.fixture
def pooled(postgres, django_db_blocker):
    with django_db_blocker.unblock():
        connection = ConnectionHandler({"default": {}, "pooled": _database(postgres.url)})["pooled"]
        yield connection
        connection.close()
        connection.close_pool()


def server_process(connection):
    """Borrow a connection from the pool, as a request does."""
    with connection.cursor() as cursor:
        (pid,) = cursor.execute("SELECT pg_backend_pid()").fetchone()
    connection.close()
    return pid


def test_no_request_is_given_a_connection_that_died_in_the_pool(pooled, postgres):
    server_process(pooled)
    pooled.pool.wait()
    before = {server_process(pooled) for _ in range(5)}
    with psycopg.connect(postgres.url) as admin:
        for pid in before:
            admin.execute("SELECT pg_terminate_backend(%s, 20000)", [pid])
    assert not before & {server_process(pooled) for _ in range(5)}
