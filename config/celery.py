"""The Celery app, and its worker and beat."""

import os
from typing import Any

from celery import signals
from celery.schedules import crontab

from config.patches.celery import App

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

WORKER_OPTIONS = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}

app = App("beargames")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()
# Each expires by the time that the next is due, so none pile up while workers are away.
app.conf.beat_schedule = {
    "sweep": {"task": "games.sweep", "schedule": 1, "options": {"expires": 1}},
    "check absences": {"task": "games.mind_tables", "schedule": 5, "options": {"expires": 5}},
    "send alerts": {"task": "games.send_alerts", "schedule": 5, "options": {"expires": 5}},
    "remind": {"task": "games.remind_of_game_nights", "schedule": 60, "options": {"expires": 60}},
    "give awards": {"task": "games.give_awards", "schedule": 60, "options": {"expires": 60}},
    "make cases": {"task": "games.make_cases", "schedule": crontab(minute=43), "options": {"expires": 3600}},
    "clean up": {"task": "games.clean_up", "schedule": crontab(minute=17), "options": {"expires": 3600}},
}


@signals.setup_logging.connect
def keep_django_logging(**kwargs: Any) -> None:
    """Celery leaves logging alone once this signal has a receiver."""
