"""A kept table's season: added up by the database, so that a long one costs a visitor no more than a short one."""

import random
import re
from collections import Counter
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from games.models import Evening, Match, Member, Player, Points
from games.services.kept import keepers
from games.services.lobby.membership import set_ready
from games.snapshots.evening import read_evening
from games.snapshots.reading import read_table
from tests.support.tables import signed_in

ROW = re.compile(r'<tr( aria-current="true")?>\s*<td><span class="place" data-place="(\d+)".*?<bdi[^>]*>(.*?)<', re.S)


@pytest.fixture
def table(party):
    table = party()
    keepers.keep(table.code, table.host.pk, "Fridays")
    return table


def add_regulars(lobby, count):
    first = lobby.members.count() + 1
    users = User.objects.bulk_create(User(username=f"r{first + n}", display_name="R") for n in range(count))
    away = {"avatar": "fox", "place": "gone", "presence": "absent"}
    return Member.objects.bulk_create(
        Member(lobby=lobby, number=n, user=user, name=f"R{n}", name_key=f"r{n}", **away)
        for n, user in enumerate(users, first)
    )


def play(evening, *results):
    """Each result gives a match's points by member."""
    blank = {"is_public": False, "house_rules": False, "settings": {}, "seating": {}, "contributions": [], "state": {}}
    matches = Match.objects.bulk_create(Match(game="bear-rush", status="finished", **blank) for _ in results)
    seats = [(match, *seat) for match, result in zip(matches, results, strict=True) for seat in result.items()]
    players = Player.objects.bulk_create(
        Player(match=match, seat=who.number, kind=who.kind, name=who.name, avatar="fox", won=amount == 100)
        for match, who, amount in seats
    )
    return Points.objects.bulk_create(
        Points(evening=evening, player=player, member_number=who.number, amount=amount)
        for player, (_, who, amount) in zip(players, seats, strict=True)
    )


def add_evenings(lobby, count, members, matches=2, seats=8):
    chance, now = random.Random(count), timezone.now()
    for day in range(count):
        evening = Evening.objects.create(lobby=lobby, started_at=now - timedelta(days=day), ended_at=now)
        came = chance.sample(members, seats)
        play(evening, *({who: chance.randrange(101) for who in came} for _ in range(matches)))


@contextmanager
def counting():
    """The queries made inside, and the rows that they give."""
    cost = Counter()
    with CaptureQueriesContext(connection) as queries:
        yield cost
    reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
    with connection.cursor() as cursor:
        for sql in reads:
            cursor.execute(sql)
            cost.update(queries=1, rows=len(cursor.fetchall()))


@pytest.mark.parametrize("path", ["", "night/"])
def test_an_invitation_does_not_grow_with_the_season(table, path):
    def cost_after(evenings, regulars):
        members = add_regulars(table.lobby, regulars)
        add_evenings(table.lobby, evenings, members)
        visitor = signed_in(members[0].user)
        play(table.lobby.evenings.first(), {members[0]: 0})
        with counting() as cost:
            cost["bytes"] = len(visitor.get(f"/t/{table.code}/{path}").content)
        return cost

    short, long = cost_after(12, 30), cost_after(88, 470)
    assert long["queries"] <= short["queries"]
    assert long["rows"] <= short["rows"] + 5  # level winners
    assert long["bytes"] <= short["bytes"] + 500


def test_a_write_and_a_snapshot_do_not_grow_with_those_who_came_on_other_evenings(table):
    def cost_after(regulars):
        add_regulars(table.lobby, regulars)
        with counting() as cost:
            for ready in (True, False):
                set_ready(table.code, table.host.pk, ready)
            read_table(table.code)
        return cost

    assert cost_after(5) == cost_after(500)


def test_the_leaders_and_oneself_are_shown_and_everyone_is_on_some_page(table):
    members = add_regulars(table.lobby, 60)
    bot = Member.objects.create(lobby=table.lobby, number=999, kind="bot", name="Bot", place="gone")
    play(Evening.objects.create(lobby=table.lobby), {bot: 100} | {who: 90 - n // 2 for n, who in enumerate(members)})
    expected = [(' aria-current="true"' * (n == 41), str(n // 2 * 2 + 1), who.name) for n, who in enumerate(members)]
    visitor = signed_in(members[41].user)
    page = visitor.get(f"/t/{table.code}/").text
    assert ROW.findall(page) == [*expected[:10], expected[41]]
    listed = []
    while link := re.search(r'rel="next" href="([^"#]*standings=[^"#]*)', page):
        page = visitor.get(link[1]).text
        listed += ROW.findall(page)
    assert listed == expected
    assert visitor.get(f"/t/{table.code}/night/?standings=\0").status_code == 200


def test_reading_an_evening_does_not_grow_with_its_matches(table):
    ann, ben = table.lobby.members.all()
    evening = Evening.objects.create(lobby=table.lobby)
    best, _ = play(evening, {ann: 100, ben: 0})
    evening.awards = [{"game": "bear-rush", "name": "any", "points": [best.pk], "figures": {}}]
    with counting() as short:
        read_evening(evening)
    play(evening, *[{ann: 0, ben: 100}] * 50, {ben: 7})
    with counting() as long:
        read = read_evening(evening)
    assert long == short
    assert [(t.rank, t.name, t.points, t.latest, t.matches, t.wins) for t in read.totals] == [
        (1, "Ben", 5007, 7, 52, 50),
        (2, "Ann", 100, None, 51, 1),
    ]
    assert [winner.name for winner in read.awards[0].winners] == ["Ann"]
