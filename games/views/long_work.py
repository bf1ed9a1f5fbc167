"""What has to go through a finished match's whole log. It is done once, one job at a time, and the result is kept.

A long match's is done in a process of its own, so that no table waits for it and its memory is given back.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

from cachetools import TTLCache
from django.db import connection
from django.http import HttpRequest
from django.utils.translation import get_language

from accounts import limits
from games.models import Match

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

LONG_LOG = 2000  # entries
KEPT_BYTES = 8_000_000
PATIENCE_SECONDS = 50  # less than a proxy's

_kept: TTLCache[Hashable, bytes] = TTLCache(KEPT_BYTES, ttl=3600, getsizeof=len)
_kept_lock = threading.Lock()
_short_job, _long_job = threading.Lock(), threading.Lock()


def worked_out(request: HttpRequest, job: Callable[[Match, *Ts], T], match: Match, *arguments: *Ts) -> T:
    """`job(match, *arguments)`, which must be a module's own function. Raises LimitReached."""
    names = tuple(match.players.values_list("name", flat=True))  # which a deleted account takes with it
    key = (job, match.public_id, names, get_language(), arguments)
    if (pickled := _recall(key)) is None:
        if match.log_length > LONG_LOG:
            limits.check("archive", limits.client_address(request))
        pickled = _work_in_turn(key, job, match, arguments)
    result: T = pickle.loads(pickled)
    return result


def _recall(key: Hashable) -> bytes | None:
    with _kept_lock:
        return _kept.get(key)


def _work_in_turn(key: Hashable, job: Callable[..., Any], match: Match, arguments: tuple[Any, ...]) -> bytes:
    # Another process would not see what a transaction has yet to commit.
    is_long = match.log_length > LONG_LOG and not connection.in_atomic_block
    turn = _long_job if is_long else _short_job
    if not connection.in_atomic_block:
        connection.close()  # whoever waits must not keep a connection from the tables
    if not turn.acquire(timeout=PATIENCE_SECONDS):
        raise limits.LimitReached("archive", retry_after=PATIENCE_SECONDS)
    try:
        if (pickled := _recall(key)) is None:
            pickled = _in_own_process(job, match, arguments) if is_long else pickle.dumps(job(match, *arguments))
            if len(pickled) <= KEPT_BYTES:
                with _kept_lock:
                    _kept[key] = pickled
        return pickled
    finally:
        turn.release()


def _in_own_process(job: Callable[..., Any], match: Match, arguments: tuple[Any, ...]) -> bytes:
    order = pickle.dumps((job, match, arguments, get_language()))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-m", "games.long_job"]
    return subprocess.run(command, input=order, stdout=subprocess.PIPE, env=environment, check=True).stdout
