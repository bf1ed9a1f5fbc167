"""Matches that one person could repeat at will pay nothing and count nowhere, but stay in history."""

import pytest

from games.models import Appearance, Rating, Tally
from games.presenters.history.archive import record_of
from games.records.check import verify
from games.services.economy.statistics import merge_statistics
from tests.support.matches import finish
from tests.support.tables import balance, person


def counted(user):
    return balance(user)[0] > 100, Tally.objects.filter(user=user, played__gt=0).exists()


@pytest.mark.parametrize(("seconds", "counts"), [(20, False), (60, True)])
def test_guests_in_one_browser_gain_nothing_by_rushing_but_friends_count(party, seconds, counts):
    table = party("bear-game", people=[person(name, is_guest=True) for name in ("Ann", "Ben", "Cy", "Dee")])
    for _ in range(3):
        assert verify(record_of(finish(table.start().code, lasted=seconds)))
    assert {counted(user) for user in table.users} == {(counts, counts)}
    assert Rating.objects.filter(matches=3).count() == 4 * counts
    assert Appearance.objects.filter(user=table.host).count() == 3
    assert ("over too quickly to count" in table.page(table.host)["chat"]) != counts


@pytest.mark.parametrize(
    ("people", "bots", "rules", "counts"),
    [
        (1, 0, {"preset": "custom", "energy_cap": 1}, False),
        (1, 3, {"preset": "custom", "energy_cap": 1}, False),
        (1, 0, {"preset": "fair"}, False),
        (2, 0, {"preset": "custom", "energy_cap": 1}, True),
        (1, 3, {"preset": "fair"}, True),
        (1, 0, {"preset": "classic"}, True),
    ],
)
def test_house_rules_need_a_rival(party, people, bots, rules, counts):
    table = party(people=people, bots=bots, **rules).start()
    assert finish(table.code).practice != counts
    assert counted(table.host) == (counts, counts)


def test_signing_in_does_not_count_practice_after_all(party):
    table, account = party(people=1, preset="fair").start(), person("Account")
    finish(table.code)
    merge_statistics(table.host.pk, account.pk)
    assert (Appearance.objects.filter(user=account).count(), Tally.objects.count()) == (1, 0)
