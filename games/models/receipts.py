"""What the site answered to a move, kept so that one which comes twice has one effect."""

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
