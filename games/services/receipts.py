"""Gives a move with an id one effect and one answer, however often and wherever it arrives.

A move that counts saves its receipt in its own write, which costs no round trip. A repeat fails on the receipt's
unique constraint, which undoes that write, and the first answer is given again.
"""

from collections.abc import Callable
from datetime import timedelta

from django.db import IntegrityError
from django.db.models import Q, Subquery
from django.utils import timezone

from games.models import FormerCode, Lobby, MoveReceipt
from games.rules.contract import Refusal

KEPT_FOR = timedelta(days=1)


def answer_once(code: str, user_id: int, move_id: str, play: Callable[[MoveReceipt], None]) -> None:
    """`play` must save the receipt together with the move. Raises Refusal if that was the first answer."""
    name = {"user_id": user_id, "move_id": move_id}
    try:
        return play(MoveReceipt(**name))
    except Refusal as refusal:
        if (lobby_id := _lobby_id(code)) is None:
            raise
        reason = {"code": refusal.code, "message": refusal.message, "params": refusal.params}
        first, _ = MoveReceipt.objects.get_or_create(defaults={"refusal": reason}, lobby_id=lobby_id, **name)
    except IntegrityError:
        if (found := MoveReceipt.objects.filter(lobby_id=_lobby_id(code) or 0, **name).first()) is None:
            raise
        first = found
    if first.refusal:
        raise Refusal(first.refusal["code"], first.refusal["message"], **first.refusal["params"])


def _lobby_id(code: str) -> int | None:
    """In one query, since the code may be changing."""
    former = FormerCode.objects.filter(code=code).values("lobby")
    return Lobby.objects.filter(Q(code=code) | Q(pk=Subquery(former))).values_list("pk", flat=True).first()


def delete_old_receipts() -> None:
    """A step without a timer can last for days, so a running table keeps them all."""
    running = Lobby.objects.filter(status=Lobby.Status.PLAYING).values("pk")
    MoveReceipt.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).exclude(lobby_id__in=running).delete()
