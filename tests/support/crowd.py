"""Many finished matches as made-up rows, with all that lists read and no logs."""

import random
from datetime import UTC, datetime, timedelta

from accounts.models import User
from games.models import Appearance, Match, Player, Rating, Tally

ROLES = ("bear", "guru", "healer", "human")
MATCHES_A_PERSON = 20
EPOCH = datetime(2020, 1, 1, tzinfo=UTC)


def seed(start, stop):
    """Add matches `start` to `stop`, of four people each. Returns the regular, who plays in every third."""
    chance = random.Random(start)
    known = User.objects.count()
    names = (f"player{number}" for number in range(known, 8 + stop // MATCHES_A_PERSON))
    User.objects.bulk_create(User(username=name, display_name=name) for name in names)
    regular, friend, *others = User.objects.order_by("pk")
    tallies = {(t.user_id, t.game, t.house_rules, t.role): t for t in Tally.objects.all()}
    numbers = range(start, stop)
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
    Tally.objects.bulk_create(tallies.values())
    Rating.objects.bulk_create(
        Rating(user=user, game="bear-game", mu=25, sigma=4, points=chance.randint(800, 1900), matches=9)
        for user in [regular, friend, *others][known:]
    )
    return regular


def _match(number):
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
