"""Writing down who is to be told what, in the transaction of the change itself. Nothing here reaches the network."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import Q

from games.models import Alert, Contact, Lobby

HOUR = timedelta(hours=1)


def post(
    lobby: Lobby,
    kind: str,
    user_ids: Iterable[int],
    now: datetime,
    *,
    expires_at: datetime,
    number: int | None = None,
    closes_at: datetime | None = None,
    hourly: bool = False,
) -> None:
    """`number` is the day's, night's or round's. Of all that is `hourly`, a user gets one an hour from a table."""
    contacts = Contact.objects.filter(user__in=list(user_ids))
    due = dict.fromkeys(contacts.order_by("pk").values_list("pk", flat=True), now)
    news = {"kind": Alert.Kind(kind), "number": number, "closes_at": closes_at, "hourly": hourly}
    Alert.objects.bulk_create(
        Alert(contact_id=pk, lobby_id=lobby.pk, posted_at=now, due_at=due_at, expires_at=expires_at, **news)
        for pk, due_at in (_an_hour_apart(due, lobby, kind, now) if hourly else due).items()
    )


def _an_hour_apart(due: dict[int, datetime], lobby: Lobby, kind: str, now: datetime) -> dict[int, datetime]:
    """The same news again is dropped. Other news waits for the hour to end."""
    # Quiet hours may have held one back until just now.
    lately = Q(posted_at__gt=now - HOUR) | Q(outcome=Alert.Outcome.SENT, settled_at__gt=now - HOUR) | Q(outcome="")
    told = list(Alert.objects.filter(lately, lobby=lobby, hourly=True, contact__in=due))
    for alert in told:
        if alert.settled_at:  # one that still waits takes this along
            due[alert.contact_id] = max(due[alert.contact_id], alert.settled_at + HOUR)
    repeats = {alert.contact_id for alert in told if alert.kind == kind}
    return {pk: due_at for pk, due_at in due.items() if pk not in repeats}


def withdraw(lobby: Lobby, kinds: Iterable[str], user_ids: Iterable[int] | None = None) -> None:
    """Drops those not yet sent: they are out of date."""
    waiting = Alert.objects.filter(lobby=lobby, kind__in=list(kinds), outcome="")
    if user_ids is not None:
        waiting = waiting.filter(contact__user__in=list(user_ids))
    waiting.delete()
