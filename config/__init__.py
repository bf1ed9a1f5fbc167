# Importing the app makes it the one that `celery.current_app` finds, in every thread.
from config.celery import app as celery_app

__all__ = ["celery_app"]
