"""Claiming alerts that are due, and writing down what became of them.

A claim only puts an alert off for a while, so one whose courier dies is due again. Nothing here waits for one row
while it holds another, so it cannot deadlock with a move that withdraws some.
"""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Alert, Contact
from games.models.codes import new_token
from games.services.table.store import turn_to_write


class Claim(NamedTuple):
    contact: Contact
    alerts: list[Alert]
    is_repeat: bool  # an earlier attempt may have arrived


def services_due() -> list[str]:
    due = _due(timezone.now())
    return list(due.values_list("contact__service", flat=True).distinct()) if due.exists() else []


def claim(service: str, busy: Collection[int] = ()) -> Claim | None:
    """All that one contact is due from one table, for one message. The contacts in `busy` are passed over."""
    now = timezone.now()
    first = _due(now).filter(contact__service=service).exclude(contact__in=busy).order_by("due_at", "pk").first()
    if first is None:
        return None
    together = _due(now).filter(contact=first.contact_id, lobby=first.lobby_id, tag=first.tag)
    lease = {"due_at": now + settings.ALERT_LEASE, "tag": first.tag or new_token()}
    with turn_to_write(), transaction.atomic():
        ids = list(together.select_for_update(skip_locked=True).values_list("pk", flat=True))
        together.filter(pk__in=ids).update(**lease)
    alerts = list(Alert.objects.filter(pk__in=ids, **lease).select_related("contact__user", "lobby").order_by("pk"))
    return Claim(alerts[0].contact, alerts, is_repeat=bool(first.tag)) if alerts else None


def settle(alerts: list[Alert], outcome: str) -> None:
    _release(alerts, outcome=outcome, due_at=None, settled_at=timezone.now())


def put_off(alerts: list[Alert], until: datetime, **changes: object) -> None:
    _release(alerts, due_at=until, **changes)


def delete_old_alerts() -> None:
    Alert.objects.filter(expires_at__lt=timezone.now() - settings.ALERT_KEPT_FOR).delete()


def _due(now: datetime) -> QuerySet[Alert]:
    return Alert.objects.filter(due_at__lte=now)


def _release(alerts: list[Alert], **changes: object) -> None:
    """A courier that has outlasted its claim changes nothing."""
    for alert in alerts:
        with turn_to_write():
            Alert.objects.filter(pk=alert.pk, due_at=alert.due_at).update(**changes)
