from datetime import timedelta

import httpx
import psutil
import psycopg
import pytest
import time_machine
from django.utils import timezone

from accounts.models import User
from config.ops.metrics import MOVE_SECONDS
from games.models import Match
from games.services import clock
from tests.support.servers import eventually, new_log


@pytest.mark.parametrize("minutes", [1, -60])
def test_health_follows_the_clock(client, db, minutes):
    clock.sweep()
    assert client.get("/healthz").json() == {"ok": True, "database": True, "broker": True, "clock": True}
    with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
        stopped = client.get("/healthz")
    assert (stopped.status_code, stopped.json()["clock"]) == (503, False)


def test_health_fails_while_sweeps_come_through_but_a_match_stands_still(client, party):
    table = party(people=2)
    table.start()
    clock.sweep()
    assert client.get("/healthz").json()["clock"]
    Match.objects.update(wake_at=timezone.now() - timedelta(minutes=5))
    assert not client.get("/healthz").json()["clock"]


@pytest.mark.parametrize(("token", "header"), [("", "Bearer "), ("right", "Bearer wrong"), ("right", "")])
def test_metrics_are_hidden_without_the_token(client, db, settings, token, header):
    settings.METRICS_TOKEN = token
    client.force_login(User.objects.create(display_name="Ann"))
    assert client.get("/metrics", headers={"Authorization": header}).status_code == 404


def test_staff_read_the_metrics(client, db):
    client.force_login(User.objects.create(display_name="Ann", is_staff=True))
    MOVE_SECONDS.observe(0.004)
    report = client.get("/metrics").text
    assert 'beargames_tables{status="playing"} 0.0' in report
    assert 'beargames_move_seconds_bucket{le="0.005"' in report


def test_while_no_file_can_grow_health_fails_and_pages_can_still_be_read(start_server):
    server = start_server()
    eventually(lambda: httpx.get(f"{server.url}/healthz", timeout=20).is_success)
    process = psutil.Process(server.process.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (10_000, hard))
    full, page = (httpx.get(server.url + path, timeout=20) for path in ("/healthz", "/leaderboards/"))
    process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))
    assert (full.status_code, full.json()["database"], page.status_code) == (503, False, 200)
    eventually(lambda: httpx.get(f"{server.url}/healthz", timeout=20).is_success)
    new_log(server)  # Tasks that met the full disk may have logged it.


def test_health_fails_promptly_while_postgres_is_frozen_or_has_no_room(start_server, postgres, migrated):
    server = start_server(DATABASE_URL=migrated.load_into(postgres.create_database("health")))
    # The session would be looked up in the database too.
    with httpx.Client(base_url=server.url, cookies={"sessionid": "x" * 32}, timeout=9) as client:
        eventually(lambda: client.get("/healthz").is_success)
        with postgres.frozen():
            frozen = client.get("/healthz")
        assert (frozen.status_code, frozen.json()["database"]) == (503, False)
        eventually(lambda: client.get("/healthz").is_success)

        with psycopg.connect(postgres.url, autocommit=True) as admin:
            admin.execute("ALTER SYSTEM SET temp_file_limit = 0")
            try:
                admin.execute("SELECT pg_reload_conf()")
                eventually(lambda: not client.get("/healthz").json()["database"])
            finally:
                admin.execute("ALTER SYSTEM RESET temp_file_limit")
                admin.execute("SELECT pg_reload_conf()")
