"""Which processes may run on one database together."""

from config.ops.network import free_port
from config.ops.processes import Process
from config.ops.stack import BEARGAMES, site_environment
from tests.support.servers import eventually


def test_a_second_serve_is_refused_without_redis_until_the_first_is_killed(empty, start_server, migrated):
    if empty.kind == "sqlite":
        migrated.copy_to(empty.folder / "shop.sqlite3")
    else:
        migrated.load_into(empty.url)
    first = start_server(DATABASE_URL=empty.url)
    name = "shop.sqlite3" if empty.kind == "sqlite" else f"PostgreSQL database {empty.folder.name} at"
    assert name in first.log().splitlines()[-1]
    assert "@" not in first.log().splitlines()[-1]
    # From its own data folder and from another, and whether or not the newcomer has Redis.
    assert "already running" in empty.refuses("serve", "--port", first.port, **first.env)
    assert "already running" in empty.refuses("serve", "--port", 0)
    assert "already running" in empty.refuses("worker", REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    first.kill()
    first.start()


def test_a_part_of_a_deployment_waits_for_its_database(request, tmp_path):
    nowhere = f"127.0.0.1:{free_port()}"
    env = site_environment(
        tmp_path, DATABASE_URL=f"postgres://ann:hushed@{nowhere}/den", REDIS_URL=f"redis://{nowhere}"
    )
    beat = Process("beat", tmp_path, [*BEARGAMES, "beat"], env=env)
    request.addfinalizer(beat.kill)
    beat.start()
    eventually(lambda: "Waiting to start. Cannot use the database" in beat.log(), timeout=120)
    assert (beat.running, "hushed" in beat.log()) == (True, False)
