from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.models import User
from config.ops.metrics import MOVE_SECONDS
from games.models import Match
from games.services.match import clock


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
