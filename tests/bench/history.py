"""Times the history, profile and leaderboard pages at two sizes, on a throwaway PostgreSQL.

    python -m tests.bench.history [SMALL LARGE]

The last line of output is JSON. The matches are made-up rows without logs, which these pages never read.
"""

import argparse
import json
import os
import random
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

SIZES = (10_000, 100_000)
ROLES = ("bear", "guru", "healer", "human")
MATCHES_A_PERSON = 20
BATCH = 2000
ROUNDS = 41
EPOCH = datetime(2020, 1, 1, tzinfo=UTC)


def seed(start, stop):
    """Add matches `start` to `stop`, of four people each. Returns the regular, who plays in every third."""
    from accounts.models import User
    from games.models import Appearance, Match, Player, Rating, Tally

    chance = random.Random(start)
    known = User.objects.count()
    names = (f"player{number}" for number in range(known, 8 + stop // MATCHES_A_PERSON))
    User.objects.bulk_create(User(username=name, display_name=name) for name in names)
    regular, friend, *others = User.objects.order_by("pk")
    tallies = {(t.user_id, t.game, t.house_rules, t.role): t for t in Tally.objects.all()}
    for first in range(start, stop, BATCH):
        numbers = range(first, min(first + BATCH, stop))
        players, appearances = [], []
        for number, match in zip(numbers, Match.objects.bulk_create(map(_match, numbers)), strict=True):
            people = [user for user, every in ((regular, 3), (friend, 15)) if number % every == 0]
            people += chance.sample(others, 4 - len(people))
            chance.shuffle(people)
            shared = {name: getattr(match, name) for name in ("ended_at", "game", "house_rules", "is_public")}
            for seat, user in enumerate(people):
                role, score = (ROLES[seat], 0) if match.game == "bear-game" else ("", chance.randint(40, 305))
                own = {"match_id": match.pk, "user_id": user.pk, "role": role, "score": score}
                result = "lost" if seat else "won"
                players.append(Player(seat=seat, kind="person", name=user.display_name, won=not seat, **own))
                appearances.append(Appearance(result=result, **own, **shared))
                for part in {"", role}:
                    key = (user.pk, match.game, match.house_rules, part)
                    if key not in tallies:
                        tallies[key] = Tally(user=user, game=match.game, house_rules=match.house_rules, role=part)
                    tallies[key].count(result, score)
        Player.objects.bulk_create(players)
        Appearance.objects.bulk_create(appearances)
    Tally.objects.all().delete()
    for tally in tallies.values():
        tally.pk = None
    Tally.objects.bulk_create(tallies.values(), batch_size=BATCH)
    Rating.objects.bulk_create(
        Rating(user=user, game="bear-game", mu=25, sigma=4, points=chance.randint(800, 1900), matches=9)
        for user in [regular, friend, *others][known:]
    )
    return regular


def _match(number):
    from games.models import Match

    race, house_rules = number % 2 == 0, number % 10 == 4
    return Match(
        game="bear-rush" if race else "bear-game",
        status="finished",
        outcome="escaped" if race else "bears",
        is_public=number % 7 < 2,
        house_rules=house_rules,
        ended_at=EPOCH + timedelta(minutes=number),
        settings={"preset": "custom", "energy_cap": 4} if house_rules else {},
        seating={"players": 4},
        contributions=[""] * 4,
        state={},
    )


def pages_of(regular):
    from accounts.models import User

    friend, acquaintance = User.objects.order_by("pk")[1:3]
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


def measure(regular):
    """Each page's median time in milliseconds, through the whole of Django but without a socket."""
    from django.test import Client

    client = Client(headers={"host": "localhost"})
    client.force_login(regular)
    pages = pages_of(regular)
    times = {name: [] for name in pages}
    for _ in range(ROUNDS):
        for name, url in pages.items():
            began = time.perf_counter()
            assert client.get(url).status_code == 200, url
            times[name].append(1000 * (time.perf_counter() - began))
    return {name: round(statistics.median(taken), 1) for name, taken in times.items()}


def run(sizes):
    import django
    from django.core.management import call_command
    from django.db import connection

    django.setup()
    call_command("migrate", verbosity=0)
    results = []
    for start, stop in zip((0, *sizes), sizes, strict=False):
        print(f"Seeding {stop:,} matches", flush=True)
        regular = seed(start, stop)
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
        results.append(measure(regular))
    connection.close()
    connection.close_pool()
    small, large = results
    pages = {name: {"ms": [small[name], large[name]], "ratio": round(large[name] / small[name], 2)} for name in small}
    for name, page in pages.items():
        print(f"{name:32}{small[name]:8.1f} ms{large[name]:8.1f} ms{page['ratio']:7.2f}")
    print(json.dumps({"matches": sizes, "pages": pages, "worst_ratio": max(p["ratio"] for p in pages.values())}))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("small", type=int, nargs="?", default=SIZES[0])
    parser.add_argument("large", type=int, nargs="?", default=SIZES[1])
    options = parser.parse_args()
    if not 200 <= options.small < options.large:
        parser.error("give two rising numbers of matches, from 200")
    with tempfile.TemporaryDirectory(prefix="beargames-bench-") as folder:
        for name in [name for name in os.environ if name.startswith("BEARGAMES_") or name == "REDIS_URL"]:
            del os.environ[name]
        os.environ |= {"BEARGAMES_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "config.settings"}
        from config.deploy.parts import Postgres

        postgres = Postgres(Path(folder), durable=False)
        os.environ["DATABASE_URL"] = postgres.url
        postgres.start()
        try:
            run([options.small, options.large])
        finally:
            postgres.stop()


if __name__ == "__main__":
    main()
