"""What monitoring asks of the site."""

from collections.abc import Callable

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST
from redis import RedisError

from config.ops import redis
from config.ops.metrics import report
from games.services.clock import is_ticking


def _database_answers() -> bool:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return True


def _broker_answers() -> bool:
    # Without Redis the broker is this process's own memory.
    return not settings.REDIS_URL or bool(redis.client().ping())


def _passes(check: Callable[[], bool]) -> bool:
    try:
        return check()
    except (DatabaseError, RedisError):
        return False


@never_cache
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    database = _passes(_database_answers)
    health = {"database": database, "broker": _passes(_broker_answers), "clock": database and _passes(is_ticking)}
    ok = all(health.values())
    return JsonResponse({"ok": ok, **health}, status=200 if ok else 503)


@never_cache
@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    has_token = token and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}")
    if not (has_token or request.user.is_staff):
        raise Http404
    return HttpResponse(report(), content_type=CONTENT_TYPE_LATEST)
