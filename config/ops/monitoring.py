"""What monitoring asks of the site."""

import logging
import os
import tempfile
import threading
from collections.abc import Callable

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.utils.module_loading import import_string
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST
from redis import RedisError

from config.ops import redis
from config.ops.database import first_line, sqlite_file
from config.ops.metrics import report

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 3
ROOM_BYTES = 256 * 1024


def _database_works() -> bool:
    """It answers, and its disk has room. On a full disk, reads and heartbeats go on working in the space they have."""
    try:
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                # Rows that outgrow work_mem spill to a file on the server. Both statements are one transaction.
                cursor.execute("SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 20000)")
            else:
                cursor.execute("SELECT count(*) FROM sqlite_master")
                with tempfile.TemporaryFile(dir=sqlite_file().parent) as file:
                    file.write(os.urandom(ROOM_BYTES))
    finally:
        connection.close()
    return True


def _broker_answers() -> bool:
    # Without Redis the broker is this process's own memory.
    return not settings.REDIS_URL or bool(redis.client().ping())


def _passes(check: Callable[[], bool]) -> bool:
    try:
        return check()
    except (DatabaseError, RedisError, OSError) as error:
        logger.warning("A health check failed: %s", first_line(error))
        return False


def _passes_in_time(check: Callable[[], bool]) -> bool:
    """A frozen server keeps its connections open and never answers, so another thread does the waiting."""
    answers: list[bool] = []
    thread = threading.Thread(target=lambda: answers.append(_passes(check)), name="health", daemon=True)
    thread.start()
    thread.join(PATIENCE_SECONDS)
    if not answers:
        logger.warning("A health check had no answer in %d s", PATIENCE_SECONDS)
    return any(answers)


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    is_ticking = import_string(settings.CLOCK_CHECK)
    database = _passes_in_time(_database_works)
    health = {"database": database, "broker": _passes(_broker_answers), "clock": database and _passes(is_ticking)}
    ok = all(health.values())
    return JsonResponse({"ok": ok, **health}, status=200 if ok else 503)


def answer_health_first(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Later middleware would wait on the database for the session of whoever asks."""
    return lambda request: healthz(request) if request.path_info == "/healthz" else get_response(request)


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    has_token = token and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}")
    if not (has_token or request.user.is_staff):
        raise Http404
    return HttpResponse(report(), content_type=CONTENT_TYPE_LATEST)
