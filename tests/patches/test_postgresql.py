import psycopg
import pytest
from django.db import OperationalError, connections, transaction
from django.db.utils import ConnectionHandler

from config.settings.backends import _database


@pytest.fixture
def pooled(postgres, django_db_blocker):
    with django_db_blocker.unblock():
        connection = ConnectionHandler({"default": {}, "pooled": _database(postgres.url)})["pooled"]
        connections["pooled"] = connection
        yield connection
        del connections["pooled"]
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


def test_a_queryset_is_streamed_only_inside_a_transaction(pooled):
    def open_cursors():
        with pooled.chunked_cursor() as cursor:
            cursor.execute("SELECT count(*) FROM pg_cursors")
            return cursor.fetchone()[0]

    assert open_cursors() == 0
    with transaction.atomic("pooled"):
        assert open_cursors() == 1


def test_a_server_that_hangs_up_just_after_begin_counts_as_away(pooled):
    with pytest.raises(OperationalError), transaction.atomic("pooled"):
        # In life the gap between the two lasts microseconds.
        pooled.connection._begin_statement = b"BEGIN; SELECT pg_terminate_backend(pg_backend_pid())"
        pooled.cursor().execute("SELECT 1")
