"""What the site answered, kept so that a request which comes twice has one effect."""

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone

MAX_MOVE_ID_LENGTH = 40


class MoveReceipt(models.Model):
    """The answer to a move that had an id. It has no foreign keys, so saving it waits for no other row."""

    lobby_id = models.BigIntegerField()
    user_id = models.BigIntegerField()
    move_id = models.CharField(max_length=MAX_MOVE_ID_LENGTH)
    refusal = models.JSONField(null=True, encoder=DjangoJSONEncoder)  # code, message and params; None if it counted
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_answer_a_move", fields=["lobby_id", "user_id", "move_id"])]

    def __str__(self) -> str:
        return self.move_id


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
