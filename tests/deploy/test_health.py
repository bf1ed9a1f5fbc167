"""/healthz on a real server whose disk or database fails."""

import httpx
import psutil
import psycopg

from tests.support.servers import eventually, new_log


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
