"""Who belongs to a table that lasts. A regular's record is their Member row, with its name and its points."""

from collections.abc import Iterable

from django.conf import settings

from accounts.names import look_alike
from games.models import Lobby, Member, Points


def among(lobby: Lobby, members: Iterable[Member]) -> list[Member]:
    """Everyone who has come or said that they would. Only points keep a name for someone who is removed or deleted."""
    people = [member for member in members if lobby.lasts and member.name and member.kind != Member.Kind.BOT]
    doubtful = {m.number for m in people if not m.user_id or (m.removed and not m.coming_at)}
    scores = Points.objects.filter(evening__lobby=lobby, member_number__in=doubtful)
    doubtful -= set(scores.values_list("member_number", flat=True).distinct())
    return [member for member in people if member.number not in doubtful]


def called(lobby: Lobby, members: Iterable[Member], name: str) -> list[Member]:
    return among(lobby, [member for member in members if look_alike(name, member.name)])


def may_keep_another(user_id: int) -> bool:
    return Lobby.objects.filter(keeper=user_id).count() < settings.TABLE_MAX_KEPT


def have_met(lobby: Lobby, one: Member, other: Member) -> bool:
    """Whether they have played on one evening at this table."""
    points = Points.objects.filter(evening__lobby=lobby)
    evenings = points.filter(member_number=one.number).values("evening")
    return points.filter(member_number=other.number, evening__in=evenings).exists()
