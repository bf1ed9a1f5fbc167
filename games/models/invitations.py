from django.db import models
from django.utils import timezone

from games.models.codes import CODE_LENGTH, new_code
from games.models.lobby import Lobby


class FormerCode(models.Model):
    """A code that a table once had. It leads on those who are at the table, and nobody else."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    lobby = models.ForeignKey(Lobby, models.CASCADE, related_name="former_codes")
    changed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.code


def unused_code() -> str:
    while True:
        code = new_code()
        if not any(model.objects.filter(code=code).exists() for model in (Lobby, FormerCode)):
            return code


def current_code(former: str) -> str | None:
    return FormerCode.objects.filter(code=former).values_list("lobby__code", flat=True).first()
