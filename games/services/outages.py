"""Time in which nobody could play is given back, so that an outage costs no one a turn, a vote or a seat."""

from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Least

from games.models import Heartbeat, Lobby, Match, Member
from games.snapshots.updates import Reread, announce

OUTAGE = timedelta(seconds=6)  # a gap between heartbeats longer than this
TIME_TO_RECONNECT = timedelta(seconds=10)


def is_under_way(now: datetime) -> bool:
    return Heartbeat.objects.filter(name=Heartbeat.PLAYABLE, at__lt=now - OUTAGE).exists()


@transaction.atomic
def recover(now: datetime) -> bool:
    """Note that the clock runs, and end any outage. False while no web process is serving players."""
    beats = dict(Heartbeat.objects.select_for_update().order_by("name").values_list("name", "at"))
    playable = min(now, beats.get(Heartbeat.WEB, now))
    if now - playable > OUTAGE:
        return False
    last = beats.get(Heartbeat.PLAYABLE, playable)
    if playable - last > OUTAGE:
        _give_back(now - last + TIME_TO_RECONNECT, now)
    Heartbeat.beat(Heartbeat.PLAYABLE, max(playable, last))
    return True


def _give_back(lost: timedelta, now: datetime) -> None:
    playing = Lobby.objects.filter(status=Lobby.Status.PLAYING)
    playing.update(version=F("version") + 1)  # also takes each table's lock
    Match.objects.filter(status=Match.Status.RUNNING, paused_at=None).update(
        step_started_at=Least(F("step_started_at") + lost, Value(now)), wake_at=now, wake_queued=False
    )
    Member.objects.filter(kind=Member.Kind.PERSON, presence__in=[Member.Presence.ONLINE, Member.Presence.AWAY]).update(
        last_seen=Least(F("last_seen") + lost, Value(now))
    )
    for code, version in playing.values_list("code", "version"):
        transaction.on_commit(partial(announce, code, Reread(version)), robust=True)
