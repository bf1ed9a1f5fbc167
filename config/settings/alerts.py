"""Where pushes may go, and how hard the site tries to deliver a message."""

import re
from datetime import timedelta

from django.core.exceptions import ImproperlyConfigured

from config.settings import environment


def _more_push_hosts() -> list[str]:
    hosts = [host.lower() for host in environment.words("BEARGAMES_PUSH_HOSTS")]
    for host in hosts:
        if not re.fullmatch(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?", host):
            raise ImproperlyConfigured(f"BEARGAMES_PUSH_HOSTS takes HOST, HOST:PORT or *.DOMAIN, not {host!r}.")
    return hosts


# A browser names the address that the site will post to, so no other is believed.
PUSH_HOSTS = [
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
    *_more_push_hosts(),
]
PUSH_TIMEOUT = 10
PUSH_MAX_BROWSERS = 10  # for each user; one more ends the oldest

ALERT_COURIERS = 4  # threads for each push service and for mail, in each worker
ALERT_LEASE = timedelta(minutes=1)  # a courier that has not reported by then has died
ALERT_RETRIES = [timedelta(seconds=seconds) for seconds in (10, 30, 120, 600, 1800, 3600, 7200)]
ALERT_KEPT_FOR = timedelta(days=1)  # once out of date

GAME_NIGHT_REMINDER = timedelta(hours=3)  # before it starts
MAIL_CONFIRMATION_LIFETIME = timedelta(days=3)
