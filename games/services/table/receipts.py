"""Gives a move with an id one effect and one answer, however often and wherever it arrives.

A move that counts saves its receipt in its own write, which costs no round trip. A repeat fails on the receipt's
unique constraint, which undoes that write, and the first answer is given again.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import IntegrityError
from django.db.models import Q, Subquery
from django.utils import timezone

from games.models import FormerCode, Lobby, MoveReceipt
from games.rules.contract import Refusal

KEPT_FOR = timedelta(days=1)


@contextmanager
def answered_once(code: str, receipt: MoveReceipt | None) -> Iterator[None]:
    """Round the write that saves the receipt. Raises Refusal if that was the first answer."""
    try:
        yield
    except (Refusal, IntegrityError) as error:
        if receipt is None or (lobby_id := _lobby_id(code)) is None:
            raise
        name = {"lobby_id": lobby_id, "user_id": receipt.user_id, "move_id": receipt.move_id}
        if isinstance(error, Refusal):
            reason = {"code": error.code, "message": error.message, "params": error.params}
            MoveReceipt.objects.get_or_create(defaults={"refusal": reason}, **name)
        if (first := MoveReceipt.objects.filter(**name).first()) is None:
            raise
        if first.refusal:
            raise Refusal(first.refusal["code"], first.refusal["message"], **first.refusal["params"]) from None


def _lobby_id(code: str) -> int | None:
    """In one query, since the code may be changing."""
    former = FormerCode.objects.filter(code=code).values("lobby")
    return Lobby.objects.filter(Q(code=code) | Q(pk=Subquery(former))).values_list("pk", flat=True).first()


def delete_old_receipts() -> None:
    """A step without a timer can last for days, so a running table keeps them all."""
    running = Lobby.objects.filter(status=Lobby.Status.PLAYING).values("pk")
    MoveReceipt.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).exclude(lobby_id__in=running).delete()
