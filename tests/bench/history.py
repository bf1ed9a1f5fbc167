"""Times the history, profile and leaderboard pages at two sizes, on a throwaway PostgreSQL.

    python -m tests.bench.history [SMALL LARGE]

Each size has a database of its own, and requests go to them in turn, so other load on the machine slows both alike.
One person plays in a third of all matches, and the number of people grows with the matches. The last line is JSON.
"""

import argparse
import json
import os
import statistics
import tempfile
import time
from pathlib import Path

import django
from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connections
from django.test import Client

from tests.support.databases import ScratchPostgres

SIZES = (10_000, 100_000)
SAMPLE = 1000  # matches made through the ORM; PostgreSQL copies them, which is far quicker
ROUNDS = 21
ALIASES = ("default", "large")


class Router:
    alias = "default"

    def db_for_read(self, model, **hints):
        return Router.alias

    db_for_write = db_for_read


def multiply(connection, copies):
    """Repeat the sample in later days, with new people but for the regular and their friend (users 1 and 2)."""
    shift = f"n * {100 * SAMPLE}"
    user = {"user_id": f"user_id + CASE WHEN user_id > 2 THEN {shift} ELSE 0 END"}
    later = {"ended_at": "ended_at + n * interval '1 day'"}
    match = {"match_id": f"match_id + {shift}"}
    tables = {
        "accounts.User": ("id > 2", {"username": "username || '-' || n", "public_id": "id || 'x' || n"}),
        "games.Match": ("true", {"public_id": "left(md5(public_id || n), 20)", **later}),
        "games.Player": ("true", user | match),
        "games.Appearance": ("true", user | match | later),
        "games.Tally": ("user_id > 2", user),
        "games.Rating": ("user_id > 2", user),
    }
    with connection.cursor() as cursor:
        for label, (condition, changes) in tables.items():
            meta = apps.get_model(label)._meta
            values = {f.column: f'"{f.column}"' for f in meta.concrete_fields} | {"id": f"id + {shift}"} | changes
            cursor.execute(
                f"INSERT INTO {meta.db_table} ({', '.join(map(connection.ops.quote_name, values))}) "
                f"SELECT {', '.join(values.values())} FROM generate_series(1, {copies - 1}) n, {meta.db_table} "
                f"WHERE {condition} ORDER BY n, id"
            )
        cursor.execute("VACUUM ANALYZE")


def pages_of(regular):
    friend, acquaintance = type(regular).objects.order_by("pk")[1:3]
    long_ago = regular.appearances.order_by("ended_at")[40].match.public_id
    return {
        "history": "/history/",
        "history, an old page": f"/history/?before={long_ago}",
        "history by game": "/history/?game=bear-game",
        "history by result and role": "/history/?result=won&role=bear",
        "history with a friend": f"/history/?player={friend.public_id}",
        "history with an acquaintance": f"/history/?player={acquaintance.public_id}",
        "public matches": "/history/?show=public",
        "own profile": regular.get_absolute_url(),
        "another's profile": friend.get_absolute_url(),
        "leaderboards, Classic": "/leaderboards/",
        "leaderboards, The Bear Game": "/leaderboards/?league=bear-game",
    }


def measure(client, pages):
    """Each page's median milliseconds in each database, through the whole of Django but without a socket."""
    times = {name: {alias: [] for alias in ALIASES} for name in pages}
    for _ in range(ROUNDS):
        for name, url in pages.items():
            for Router.alias in ALIASES:
                began = time.perf_counter()
                assert client.get(url).status_code == 200, url
                times[name][Router.alias].append(1000 * (time.perf_counter() - began))
    return {name: [round(statistics.median(taken), 1) for taken in both.values()] for name, both in times.items()}


def run(sizes):
    default = settings.DATABASES["default"]
    assert default["NAME"] == "small", "the settings were read before the throwaway database was named"
    default["OPTIONS"].pop("pool", None)  # a database can be copied only while nothing else is connected to it
    settings.DATABASES["large"] = default | {"NAME": "large"}
    settings.DATABASE_ROUTERS = [Router()]
    django.setup()
    from tests.support.crowd import seed

    call_command("migrate", verbosity=0)
    regular = seed(0, SAMPLE)
    pages = pages_of(regular)
    client = Client(headers={"host": "localhost"})
    client.force_login(regular)
    with connections["default"].cursor() as cursor:
        cursor.execute("CREATE DATABASE large TEMPLATE small")
    for Router.alias, size in zip(ALIASES, sizes, strict=True):
        print(f"Seeding {size:,} matches", flush=True)
        multiply(connections[Router.alias], size // SAMPLE)
        assert apps.get_model("games.Match").objects.count() == size
    times = measure(client, pages)
    connections.close_all()
    report = {name: {"ms": [small, large], "ratio": round(large / small, 2)} for name, (small, large) in times.items()}
    for name, (small, large) in times.items():
        print(f"{name:32}{small:8.1f} ms{large:8.1f} ms{large / small:7.2f}")
    print(json.dumps({"matches": sizes, "pages": report, "worst_ratio": max(p["ratio"] for p in report.values())}))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("small", type=int, nargs="?", default=SIZES[0])
    parser.add_argument("large", type=int, nargs="?", default=SIZES[1])
    options = parser.parse_args()
    if not 0 < options.small < options.large or options.small % SAMPLE or options.large % SAMPLE:
        parser.error(f"give two rising multiples of {SAMPLE}")
    with tempfile.TemporaryDirectory(prefix="beargames-bench-") as folder:
        for name in [name for name in os.environ if name.startswith("BEARGAMES_") or name == "REDIS_URL"]:
            del os.environ[name]
        os.environ |= {"BEARGAMES_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "config.settings"}
        postgres = ScratchPostgres(Path(folder))
        postgres.start()
        try:
            os.environ["DATABASE_URL"] = postgres.create_database("small")
            run([options.small, options.large])
        finally:
            postgres.stop()


if __name__ == "__main__":
    main()
