"""Keeps deadlines fair through an outage or a change of the system's clock, so that neither costs anyone a turn.

Time in which nobody could play is given back to the matches. For everything else it has passed. A clock that jumps
ahead looks just like that. Over days a deadline keeps its hour, unless that was the time that was lost.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet, Value
from django.db.models.functions import Greatest, Least

from config.ops.unavailable import after_commit
from games.models import Alert, Heartbeat, Lobby, Match, Member
from games.models.heartbeat import OUTAGE, TIME_TO_RECONNECT
from games.models.paces import Pace
from games.services.match.deadlines import GRACE
from games.snapshots.updates import Reread, announce


def matches_ahead_of(now: datetime) -> QuerySet[Match]:
    """Those last written to before the clock was set back."""
    ahead = Q(step_started_at__gt=now + OUTAGE) | Q(bots_at__gt=now + OUTAGE)
    return _unpaused(Pace.LIVE).filter(ahead)


@transaction.atomic
def recover(now: datetime) -> bool:
    """Note that the clock runs, and end any outage. False while no web process is serving players."""
    beats = dict(Heartbeat.objects.select_for_update().order_by("name").values_list("name", "at"))
    web = beats.get(Heartbeat.WEB, now)
    if abs(now - web) > OUTAGE:
        return False
    playable = min(now, web)
    last = beats.get(Heartbeat.PLAYABLE, playable)
    set_back = last - now > OUTAGE
    if playable - last > OUTAGE:
        _shift(_unpaused(Pace.LIVE), now - last + TIME_TO_RECONNECT, now)
        _put_off_closes(now)
        _excuse_people(now, lost=now - last)
        Heartbeat.beat(Heartbeat.RESUMED, now)
    elif set_back or matches_ahead_of(now).exists():
        # Over days, a step with no time on the calendar lasts seconds, as a Stampede's reveal does.
        brief = _unpaused(Pace.DAYS).filter(closes_at=None, step_started_at__gt=now + OUTAGE)
        _shift(matches_ahead_of(now) | brief, min(now - last, timedelta()), now)
        for time in ("last_seen", "excused_at"):
            _people().filter(**{f"{time}__gt": now}).update(**{time: now})
        _hasten_alerts(now)
    Heartbeat.beat(Heartbeat.PLAYABLE, playable if set_back else max(playable, last))
    return True


def _unpaused(pace: Pace) -> QuerySet[Match]:
    """A paused match counts from its pause, whatever the time is now."""
    return Match.objects.filter(status=Match.Status.RUNNING, pace=pace, paused_at=None)


def _people() -> QuerySet[Member]:
    return Member.objects.filter(kind=Member.Kind.PERSON).exclude(lobby__status=Lobby.Status.CLOSED)


def _excuse_people(now: datetime, lost: timedelta) -> None:
    """Those who are offline over days may be thousands, and a short outage takes nothing from their days."""
    if lost > GRACE:
        _people().update(excused_at=now)
        return
    unclosed = [status for status in Lobby.Status if status != Lobby.Status.CLOSED]  # listed, for the index
    _people().filter(lobby__pace=Pace.LIVE, lobby__status__in=unclosed).update(excused_at=now)
    _people().filter(presence=Member.Presence.ONLINE).exclude(excused_at=now).update(excused_at=now)


def _shift(matches: QuerySet[Match], by: timedelta, now: datetime) -> None:
    """Move the start of each one's step, but never past now."""
    _reschedule(matches, now, step_started_at=Least(F("step_started_at") + by, Value(now)), bots_at=now)


def _put_off_closes(now: datetime) -> None:
    soon = now + TIME_TO_RECONNECT
    passed = _unpaused(Pace.DAYS).filter(closes_at__lte=soon, wake_at__lte=soon)  # only the wake has an index
    unsent = Alert.objects.filter(lobby__match__in=passed, outcome="", closes_at=F("lobby__match__closes_at"))
    unsent_ids = list(unsent.values_list("pk", flat=True))
    _reschedule(passed, now, closes_at=now + GRACE, reminds_at=now)
    Alert.objects.filter(pk__in=unsent_ids).update(
        closes_at=now + GRACE, expires_at=Greatest("expires_at", Value(now + GRACE))
    )


def _hasten_alerts(now: datetime) -> None:
    """Those posted or tried before the clock was set back would wait for their time to come round again."""
    ahead = Alert.objects.filter(Q(posted_at__gt=now) | ~Q(tag=""), due_at__gt=now)
    # Waiting for rows that a move is withdrawing could deadlock with it.
    Alert.objects.filter(pk__in=ahead.select_for_update(skip_locked=True).values("pk")).update(due_at=now)


def _reschedule(matches: QuerySet[Match], now: datetime, **times: object) -> None:
    """The wake that this asks for plans the rest."""
    tables = Lobby.objects.filter(match__in=(ids := list(matches.values_list("pk", flat=True))))
    tables.update(version=F("version") + 1)  # also takes each table's lock
    for code, version in tables.values_list("code", "version"):
        after_commit(announce, code, Reread(version))
    matches.filter(pk__in=ids).update(wake_at=now, wake_queued=False, **times)  # and none that has resumed meanwhile
