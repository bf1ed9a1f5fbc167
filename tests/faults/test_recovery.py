"""What the sweep puts right for a table over days, after an outage or a change of the clock."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Member
from games.services.alerts import outbox
from games.services.seats import presence
from tests.support.days import go_offline, run_for, subscribe
from tests.support.tables import restart_after, tick

pytestmark = pytest.mark.postgres


@pytest.mark.parametrize("was_claimed", [False, True])
def test_an_alert_does_not_wait_for_a_clock_that_was_set_back(party, was_claimed):
    table, true_time = party("bear-game", people=5, pace="days"), timezone.now()
    subscribe([table.host])
    if was_claimed:
        table.start()
    table.wait(3600)
    tick()
    if was_claimed:
        assert outbox.claim("mail")
    else:
        table.start()
    table.traveller.move_to(true_time + timedelta(seconds=2))
    assert not outbox.services_due()
    tick()
    assert outbox.services_due() == ["mail"]


@pytest.mark.parametrize(("hours", "excused"), [(1, 1), (3, 5)])
def test_only_a_long_outage_excuses_those_who_were_offline(party, hours, excused):
    table = party("bear-game", people=5, pace="days").start()
    go_offline(table)
    presence.arrive(table.code, table.host.pk)
    restart_after(table, hours * 3600, mind_tables=False)
    assert Member.objects.filter(excused_at=timezone.now()).count() == excused


def test_a_stampedes_reveal_does_not_wait_for_a_clock_that_was_set_back(party):
    table, true_time = party("bear-rush", people=3, pace="days", preset="stampede").start(), timezone.now()
    table.wait(3600)
    tick()
    for user in table.users:
        table.move(user, "trail", value=1)
    table.traveller.move_to(true_time)
    tick()
    assert not table.step.is_long
    run_for(table, seconds=10)
    assert (table.step.is_long, table.step.round) == (True, 2)
