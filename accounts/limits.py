"""Rate limits in fixed windows, counted in Django's cache and sized by settings.RATE_LIMITS."""

import ipaddress
import logging
import math
import time

from django.conf import settings
from django.core.cache import cache
from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

logger = logging.getLogger(__name__)

# Each process counts moves for itself: two round trips to Redis would be a fifth of a move's cost.
_STORES: dict[str, BaseCache] = {"move": LocMemCache("", {"OPTIONS": {"MAX_ENTRIES": 100_000}})}

_CAUSES = {
    "guest": gettext_lazy("Too many new guests have come from your network."),
    "code": gettext_lazy("Too many wrong table codes have come from your network."),
    "table": gettext_lazy("Too many tables have been opened in a short time."),
    "move": gettext_lazy("You are making moves too quickly."),
    "chat": gettext_lazy("You are sending messages too quickly."),
    "report": gettext_lazy("You have sent too many reports."),
    "archive": gettext_lazy("Too many very long matches are being opened."),
    "confirm": gettext_lazy("Several links have been sent already."),
    "mail": gettext_lazy("Too many mails have been asked for from your network."),
}


class LimitReached(Exception):
    def __init__(self, scope: str, retry_after: int) -> None:
        super().__init__(scope, retry_after)
        self.scope = scope
        self.retry_after = retry_after

    @property
    def message(self) -> str:
        if self.retry_after < 60:
            count = self.retry_after
            advice = ngettext("Try again in %(count)d second.", "Try again in %(count)d seconds.", count)
        else:
            count = math.ceil(self.retry_after / 60)
            advice = ngettext("Try again in %(count)d minute.", "Try again in %(count)d minutes.", count)
        cause = _CAUSES.get(self.scope) or _("That was too many requests.")
        return f"{cause} {advice % {'count': count}}"


def check(scope: str, key: str | int) -> None:
    """Count one use by `key`, and raise LimitReached if it is over the limit."""
    _enforce(scope, key, counted=True)


def peek(scope: str, key: str | int) -> None:
    """Raise as `check` would, counting nothing. Peek before a guess and check after a miss, so only misses count."""
    _enforce(scope, key, counted=False)


def client_address(request: HttpRequest) -> str:
    """The visitor's address; for IPv6, the first of their /64, since one household holds all of it.

    Each proxy appends its peer to X-Forwarded-For, so only the last PROXY_COUNT entries are not the client's own words.
    """
    candidates = [request.META.get("REMOTE_ADDR", "")]
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    if 0 < settings.PROXY_COUNT <= len(forwarded):
        candidates.insert(0, forwarded[-settings.PROXY_COUNT])
    return next(filter(None, map(_household, candidates)), "0.0.0.0")


def _household(text: str) -> str | None:
    text = text.strip()
    if text.startswith("["):  # Some proxies add the port.
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return str(address)


def _enforce(scope: str, key: str | int, *, counted: bool) -> None:
    allowed, seconds = settings.RATE_LIMITS[scope]
    window, elapsed = divmod(int(time.time()), seconds)
    counter = f"limit:{scope}:{key}:{window}"
    store = _STORES.get(scope, cache)
    try:
        uses = _increment(store, counter, seconds) if counted else store.get(counter, 0) + 1
    except Exception as error:  # Each cache backend has its own errors, and none of them may stop a game.
        logger.warning("The %s limit is not enforced: the cache failed with %s", scope, type(error).__name__)
        return
    if uses > allowed:
        raise LimitReached(scope, retry_after=seconds - elapsed)


def _increment(store: BaseCache, counter: str, seconds: int) -> int:
    return 1 if store.add(counter, 1, seconds) else store.incr(counter)
