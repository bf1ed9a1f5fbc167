"""One attempt at one message: whether it goes now, and what follows from the answer."""

import logging
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone, translation

from accounts.languages import is_offered
from config.gentle import wording_of
from config.ops.unavailable import DATABASE_AWAY
from games.models import Alert, AlertSettings, Contact
from games.models.alerts import MAIL
from games.services.alerts import contacts, mail, outbox, push, push_key, wording
from games.services.alerts.audience import still_concerns
from games.services.alerts.failures import ContactGone, TryLater, Undelivered
from games.services.table.store import turn_to_write

logger = logging.getLogger(__name__)


def deliver(claim: outbox.Claim) -> None:
    contact, now = claim.contact, timezone.now()
    if not contacts.is_current(contact):
        _end(contact)
        return
    reachable = contact.service != MAIL or mail.is_offered()
    alerts = [alert for alert in claim.alerts if reachable and still_concerns(alert, now)]
    outbox.settle([alert for alert in claim.alerts if alert not in alerts], Alert.Outcome.DROPPED)
    reader = AlertSettings.of(contact.user_id)
    if morning := reader.quiet_ends(now):
        # Without a tag they join whatever else the night brings. One that may have arrived must keep its own.
        outbox.put_off(alerts, morning, **({} if claim.is_repeat else {"tag": ""}))
    elif alerts:
        _attempt(alerts, reader)


def _attempt(alerts: list[Alert], reader: AlertSettings) -> None:
    contact = alerts[0].contact
    try:
        _send(alerts, reader)
    except ContactGone:
        _end(contact)
    except TryLater as failure:
        logger.warning("A message through %s will be tried again: %s", contact.service, failure)
        _retry(alerts, failure.wait)
    except Undelivered as failure:
        logger.warning("A message through %s was refused: %s", contact.service, failure)
        outbox.settle(alerts, Alert.Outcome.FAILED)
    except DATABASE_AWAY:
        raise
    except Exception:  # one broken message must not hold up the others
        logger.exception("Alert %s could not be sent", alerts[0].pk)
        _retry(alerts, timedelta())
    else:
        outbox.settle(alerts, Alert.Outcome.SENT)


def _send(alerts: list[Alert], reader: AlertSettings) -> None:
    contact = alerts[0].contact
    signer = None if contact.service == MAIL else push_key.signer()
    if not connection.in_atomic_block:
        connection.close()  # a slow service must not keep a pooled connection from the tables
    language = contact.user.language if is_offered(contact.user.language) else contact.language
    with translation.override(wording_of(language, alerts[0].lobby.family)):
        message = wording.compose(alerts, reader.tzinfo)
        if signer:
            push.send(contact, message, signer)
        else:
            mail.send(contact.user, message)


def _retry(alerts: list[Alert], asked: timedelta) -> None:
    now, failures = timezone.now(), alerts[0].failures
    if failures >= len(settings.ALERT_RETRIES) or asked >= max(alert.expires_at for alert in alerts) - now:
        outbox.settle(alerts, Alert.Outcome.FAILED)
    else:
        outbox.put_off(alerts, now + max(asked, settings.ALERT_RETRIES[failures]), failures=failures + 1)


def _end(contact: Contact) -> None:
    """Unless its browser has renewed it, or signed in, meanwhile."""
    with turn_to_write():
        Contact.objects.filter(pk=contact.pk, address=contact.address, session_key=contact.session_key).delete()
