"""Those who come back to a kept table."""

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from games.models import FormerCode, Lobby, Member, Place, Points


def stay_signed_in(request: HttpRequest) -> None:
    """A guest is only a session, so at a kept table theirs lasts as long as the table does. Any visit renews it."""
    seconds = int(settings.TABLE_KEPT_FOR.total_seconds())
    if getattr(request.user, "is_guest", False) and request.session.get_expiry_age() < seconds:
        request.session.set_expiry(seconds)


def kept_tables_of(user_id: int) -> list[Lobby]:
    """The ones that they keep, then those where they are a regular."""
    visited = places_with_the_code(user_id).filter(lobby__keeper__isnull=False).select_related("lobby__host")
    own = Lobby.objects.filter(keeper=user_id).select_related("host").order_by("-pk")
    return [*own, *(member.lobby for member in visited.order_by("-last_seen"))]


def may_learn_code(lobby: Lobby, user_id: int | None) -> bool:
    """Whether a code that the table once had leads this person on."""
    if user_id is None:
        return False
    return lobby.is_kept_by(user_id) or places_with_the_code(user_id).filter(lobby=lobby).exists()


def may_see_regulars(lobby: Lobby, member: Member | None, user_id: int | None) -> bool:
    """Anyone can find a public table, so the names from its private evenings are for those who have played at it."""
    if not lobby.is_public or lobby.is_kept_by(user_id):
        return True
    points = Points.objects.filter(evening__lobby=lobby)
    if member and points.filter(member_number=member.number).exists():
        return True
    return not points.filter(player__match__is_public=False).exists()


def places_with_the_code(user_id: int) -> QuerySet[Member]:
    """Not where the code has changed since they left: it may have been changed to keep them out."""
    changed_since = FormerCode.objects.filter(lobby=OuterRef("lobby"), changed_at__gte=OuterRef("last_seen"))
    places = Member.objects.filter(user=user_id, banned=False, removed=False)
    return places.filter(~Exists(changed_since) | ~Q(place=Place.GONE))
