"""What the site's frequent jobs cost its database. Like seeding.py, it runs in its own process."""

import time
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import F
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games import tasks
from games.models import Heartbeat
from games.services.match import clock


def _sweep_after_restart():
    Heartbeat.objects.filter(name=Heartbeat.PLAYABLE).update(at=F("at") - timedelta(minutes=1))
    tasks.sweep()


def _home():
    assert _visitor.get("/").status_code == 200


_visitor = Client(headers={"host": "localhost"})

JOBS = {
    "sweep": tasks.sweep,
    "sweep_after_restart": _sweep_after_restart,
    "mind_tables": tasks.check_absences,
    "send_alerts": tasks.send_alerts,
    "health": clock.is_ticking,
    "home": _home,
}


def sign_in():
    _visitor.force_login(User.objects.earliest("pk"))


def milliseconds(name):
    _keep_site_up()
    began = time.perf_counter()
    JOBS[name]()
    return 1000 * (time.perf_counter() - began)


def statements(name):
    """Each one's SQL, and its work: on PostgreSQL the rows that its scans read, and on SQLite its machine's steps."""
    found = []

    def note(execute, sql, params, many, context):
        if sql.startswith(("SELECT", "UPDATE", "DELETE")):
            work = _rows_read if connection.vendor == "postgresql" else _steps
            found.append((sql, work(context["cursor"].cursor, sql, params)))
        return execute(sql, params, many, context)

    _keep_site_up()
    with transaction.atomic(), connection.execute_wrapper(note):
        JOBS[name]()
    return found


def _keep_site_up():
    """Or a job would take it for an outage, and do nothing."""
    Heartbeat.objects.filter(name=Heartbeat.RESUMED).delete()
    for name in (Heartbeat.WEB, Heartbeat.SWEEP, Heartbeat.PLAYABLE):
        Heartbeat.beat(name, timezone.now())


def _try_out(cursor, sql, params):
    cursor.execute("SAVEPOINT trial")
    cursor.execute(sql, params)
    rows = cursor.fetchall()
    cursor.execute("ROLLBACK TO trial")
    return rows


def _rows_read(cursor, sql, params):
    [([explained],)] = _try_out(cursor, f"EXPLAIN (ANALYZE, FORMAT JSON) {sql}", params)
    return round(_rows_under(explained["Plan"]))


def _rows_under(node):
    rows = node["Actual Rows"] + node.get("Rows Removed by Filter", 0) if "Scan" in node["Node Type"] else 0
    return rows * node["Actual Loops"] + sum(map(_rows_under, node.get("Plans", ())))


def _steps(cursor, sql, params):
    """Its EXPLAIN counts nothing, and calls a walk through most of an index a search."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(None), 1)
    try:
        _try_out(cursor, sql, params)
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(steps)
