"""Prometheus metrics. With Redis, each process leaves its figures there, so any web process can report them all."""

import json
import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from django.apps import apps
from django.conf import settings
from django.db import DatabaseError
from django.db.models import Count
from prometheus_client import CollectorRegistry, Gauge, Histogram, Metric, disable_created_metrics, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from redis import RedisError

from config.ops import redis

disable_created_metrics()
_local = CollectorRegistry()
_BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

MOVE_SECONDS = Histogram("beargames_move_seconds", "Time to handle a move", buckets=_BUCKETS, registry=_local)
TIMER_LATENESS = Histogram(
    "beargames_timer_lateness_seconds",
    "How long after its deadline a timed step ran",
    buckets=_BUCKETS,
    registry=_local,
)
SOCKETS = Gauge("beargames_sockets", "Open WebSockets", registry=_local)

_KEY = "beargames:metrics"
_SHARE_SECONDS = 2
_STALE_SECONDS = 10

Samples = dict[str, list[tuple[str, dict[str, str], float]]]


def _process_name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


def _samples() -> Samples:
    return {metric.name: [(s.name, s.labels, s.value) for s in metric.samples] for metric in _local.collect()}


def start_sharing() -> None:
    def share() -> None:
        while True:
            with suppress(RedisError):
                # Reading also clears away dead processes, on a site that nobody scrapes.
                _shared()
                redis.client().hset(_KEY, _process_name(), json.dumps([time.time(), _samples()]))
            time.sleep(_SHARE_SECONDS)

    if settings.REDIS_URL:
        threading.Thread(target=share, name="metrics", daemon=True).start()


def _shared() -> dict[str, Samples]:
    processes = {}
    for name, snapshot in redis.client().hgetall(_KEY).items():
        shared_at, samples = json.loads(snapshot)
        if abs(time.time() - shared_at) < _STALE_SECONDS:  # the clock may have been set back
            processes[name.decode() if isinstance(name, bytes) else name] = samples
        else:
            redis.client().hdel(_KEY, name)
    return processes


class _Site(Collector):
    def collect(self) -> Iterator[Metric]:
        processes = {}
        if settings.REDIS_URL:
            with suppress(RedisError):
                processes = _shared()
        processes[_process_name()] = _samples()
        for local in _local.collect():
            metric = Metric(local.name, local.documentation, local.type)
            for process, samples in processes.items():
                for name, labels, value in samples.get(local.name, []):
                    metric.add_sample(name, labels | {"process": process}, value)
            yield metric
        with suppress(DatabaseError):  # The rest matters most during an outage.
            yield _tables()


def _tables() -> Metric:
    # By name, because games imports this module.
    lobby = apps.get_model("games", "Lobby")
    counts = dict(lobby.objects.order_by().values_list("status").annotate(Count("pk")))
    tables = GaugeMetricFamily("beargames_tables", "Tables", labels=["status"])
    for status in lobby.Status.values:
        tables.add_metric([status], counts.get(status, 0))
    return tables


def report() -> bytes:
    return generate_latest(_Site())
