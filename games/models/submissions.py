"""Takes turns among the requests that one browser sends under one key, and keeps the latest one's answer."""

import time
from datetime import timedelta

from django.db import IntegrityError, close_old_connections, models, transaction
from django.utils import timezone

KEPT_FOR = timedelta(minutes=10)
PATIENCE = timedelta(seconds=20)
LOOK_EVERY = timedelta(seconds=0.1)


class FormReceipt(models.Model):
    """The latest submission that one browser made under one key. Its three digests are keyed by the site's secret."""

    key = models.CharField(max_length=64, primary_key=True)  # of the form's key and the browser's CSRF cookie
    content = models.CharField(max_length=64, blank=True)  # of the address and fields; blank if it was refused
    session = models.CharField(max_length=64)  # of the session cookie that the first submission came with
    created_at = models.DateTimeField(default=timezone.now)

    status = models.PositiveSmallIntegerField(null=True)  # None while the view is at work
    headers = models.JSONField(default=dict)
    cookies = models.JSONField(default=list)  # as in Set-Cookie
    body = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return self.key


class Unanswered(Exception):
    """An earlier request is still at work, or its process died. Nobody can tell whether it had its effect."""


def take_turn(key: str, content: str, session: str) -> tuple[FormReceipt, bool]:
    """The key's receipt, and whether this request repeats it. If not, the caller must answer it and save that."""
    for _ in range(PATIENCE // LOOK_EVERY):
        try:
            with transaction.atomic():
                return FormReceipt.objects.create(key=key, content=content, session=session), False
        except IntegrityError:
            earlier = FormReceipt.objects.filter(key=key).first()
        if earlier is None:
            continue
        unchanged = FormReceipt.objects.filter(key=key, created_at=earlier.created_at, content=earlier.content)
        age = timezone.now() - earlier.created_at
        if age > KEPT_FOR:
            unchanged.delete()
        elif earlier.status is None:
            if age > PATIENCE:
                break
            close_old_connections()  # whoever waits must not keep a pooled connection from whoever works
            time.sleep(LOOK_EVERY.total_seconds())
        elif earlier.content == content:
            return earlier, True
        elif unchanged.exclude(status=None).update(content=content, status=None, created_at=timezone.now()):
            earlier.refresh_from_db()
            return earlier, False
    raise Unanswered


def delete_old_submissions() -> None:
    FormReceipt.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
