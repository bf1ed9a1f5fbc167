"""What the sweep puts right for a table over days, after an outage or a change of the clock."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Member
from games.services.alerts import outbox
from games.services.seats import presence
from tests.support.days import go_offline, subscribe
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
