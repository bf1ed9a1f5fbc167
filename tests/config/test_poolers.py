from contextlib import ExitStack

import httpx
import psycopg
import pytest
from django.core.management import CommandError
from psycopg.conninfo import conninfo_to_dict

from config.ops import poolers
from config.ops.network import free_port
from tests.support.racing import Race, expect_pushes


def open_sessions(url, count):
    """So that the pooler has several to deal."""
    with ExitStack() as clients:
        for _ in range(count):
            clients.enter_context(psycopg.connect(url)).execute("SELECT 1")


def test_the_site_works_through_pgbouncer_in_transaction_mode(start_server, postgres, pgbouncer):
    url = postgres.create_database("pooled")
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("ALTER DATABASE pooled SET timezone = 'Asia/Tokyo'")  # Django changes it for its session
    open_sessions(pgbouncer.pooled(url), 3)
    server = start_server(DATABASE_URL=pgbouncer.pooled(url))
    for _ in range(4):
        with httpx.Client(base_url=server.url, timeout=20) as client:
            race = Race(client)
    with race.socket(server.url) as socket:
        expect_pushes(socket)
    assert server.run("len(list(Lobby.objects.iterator(chunk_size=1)))") == 4
    zones = "from django.db import connection as c\n[c.cursor().execute('SHOW timezone').fetchone() for _ in range(6)]"
    assert server.run(zones) == [["UTC"]] * 6


@pytest.mark.parametrize("sessions", [1, 3])
def test_tools_are_led_past_a_pooler_that_shares_sessions(postgres, pgbouncer, sessions):
    open_sessions(pgbouncer.pooled(postgres.url), sessions)
    assert poolers.with_own_session(conninfo_to_dict(pgbouncer.pooled(postgres.url))) == conninfo_to_dict(postgres.url)


@pytest.mark.parametrize("pgbouncer", ["session"], indirect=True)
def test_tools_keep_an_address_that_gives_them_a_session(postgres, pgbouncer):
    for params in map(conninfo_to_dict, (postgres.url, pgbouncer.pooled(postgres.url))):
        assert poolers.with_own_session(params) == params


def test_tools_are_refused_if_there_is_no_way_past_the_pooler(postgres, pgbouncer, monkeypatch):
    monkeypatch.setattr(poolers, "_SERVER", poolers._SERVER.replace("current_setting('port')", str(free_port())))
    with pytest.raises(CommandError, match="a DATABASE_URL that leads to PostgreSQL itself"):
        poolers.with_own_session(conninfo_to_dict(pgbouncer.pooled(postgres.url)))
