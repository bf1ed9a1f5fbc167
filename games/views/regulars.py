"""Those who come back to a kept table."""

from django.conf import settings
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest

from games.models import FormerCode, Lobby, Member


def stay_signed_in(request: HttpRequest) -> None:
    """A guest is only a session, so at a kept table theirs lasts as long as the table does. Any visit renews it."""
    seconds = int(settings.TABLE_KEPT_FOR.total_seconds())
    if getattr(request.user, "is_guest", False) and request.session.get_expiry_age() < seconds:
        request.session.set_expiry(seconds)


def kept_tables_of(user_id: int | None) -> list[Lobby]:
    """Not one whose code has changed since they last came: listing it would give the new code away."""
    changed_since = FormerCode.objects.filter(lobby=OuterRef("lobby"), changed_at__gte=OuterRef("last_seen"))
    places = Member.objects.filter(user=user_id, banned=False, removed=False, lobby__keeper__isnull=False)
    known = places.filter(~Exists(changed_since) | Q(lobby__keeper=user_id))
    return [member.lobby for member in known.select_related("lobby__host").order_by("-last_seen")]
