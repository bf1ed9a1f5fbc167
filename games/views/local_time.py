"""The time on a visitor's own clock."""

from datetime import datetime
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils import timezone

from games.rules.dusk import known_zones

COOKIE = "beargames_zone"  # set by static/js/zone-cookie.js


def local_now(request: HttpRequest) -> datetime:
    zone = request.COOKIES.get(COOKIE, "")
    return timezone.now().astimezone(ZoneInfo(zone if zone in known_zones() else "UTC"))
