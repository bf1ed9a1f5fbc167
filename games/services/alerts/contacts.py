"""Beginning and ending the ways to reach a user."""

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.locks import lock_user, try_lock_user
from accounts.models import User
from games.models import Alert, AlertSettings, Contact, Lobby, Member, Place
from games.models.alerts import MAIL
from games.services.alerts.push_hosts import service_of


def browsers() -> QuerySet[Contact]:
    return Contact.objects.exclude(service=MAIL)


def mailbox(user_id: int) -> QuerySet[Contact]:
    return Contact.objects.filter(user=user_id, service=MAIL)


@transaction.atomic
def subscribe(
    user_id: int, session_key: str, language: str, *, endpoint: str, p256dh: str, auth: str, zone: str
) -> None:
    """The fields are already clean. A browser has one subscription, and a subscription one user."""
    lock_user(user_id)
    browsers().filter(address=endpoint).exclude(user=user_id).delete()
    own = browsers().filter(user=user_id)
    # Its row stays when a browser renews, so that what waits for it still arrives.
    earlier = own.filter(Q(address=endpoint) | Q(session_key=session_key)).order_by("pk")
    contact = earlier.first() or Contact(user_id=user_id)
    earlier.exclude(pk=contact.pk).delete()
    contact.service, contact.address, contact.p256dh, contact.auth = service_of(endpoint) or "", endpoint, p256dh, auth
    contact.session_key, contact.language = session_key, language
    contact.save()
    _end_oldest(user_id)
    _adopt_zone(user_id, zone)


@transaction.atomic
def confirm_address(user: User, language: str, zone: str) -> bool:
    """False if the user has since been banned, or has changed it."""
    if not (try_lock_user(user.pk, is_active=True) and User.objects.filter(pk=user.pk, email=user.email).exists()):
        return False
    if not mailbox(user.pk).exists():
        Contact.objects.filter(address=user.email).delete()
        Contact.objects.create(user=user, service=MAIL, address=user.email, language=language)
    _adopt_zone(user.pk, zone)
    return True


@transaction.atomic
def change_settings(user_id: int, **fields: object) -> None:
    lock_user(user_id)
    AlertSettings.objects.update_or_create(user_id=user_id, defaults=fields)
    now = timezone.now()
    Alert.objects.filter(contact__user=user_id, tag="", due_at__gt=now).update(due_at=now)  # held by the old hours


def end_browser(session_key: str) -> None:
    browsers().filter(session_key=session_key).delete()


def end_all(user_id: int) -> None:
    Contact.objects.filter(user=user_id).delete()


def end_unless_needed(user_id: int, left: Lobby) -> None:
    """Their seat at `left` went to another browser. A subscription serves every table, so any other keeps it."""
    others = Member.objects.filter(user=user_id).exclude(lobby=left).exclude(lobby__status=Lobby.Status.CLOSED)
    if not others.filter(~Q(place=Place.GONE) | Q(coming_at__gt=timezone.now())).exists():
        browsers().filter(user=user_id).delete()


def follow_session(user_id: int, former_key: str, session_key: str) -> None:
    """The browser has a new session. Its subscription stays only if its user does."""
    browsers().filter(session_key=former_key, user=user_id).update(session_key=session_key)
    browsers().filter(session_key=former_key).exclude(user=user_id).delete()


def merge_contacts(guest_id: int, user_id: int) -> None:
    Contact.objects.filter(user=guest_id).update(user=user_id)
    _end_oldest(user_id)
    if not AlertSettings.objects.filter(user=user_id).exists():
        AlertSettings.objects.filter(user=guest_id).update(user=user_id)


def is_current(contact: Contact) -> bool:
    """Sessions also end unannounced: by expiring, or by a change of password elsewhere."""
    user = contact.user
    if contact.service == MAIL:
        return user.is_active and contact.address == user.email
    session = _live_sessions().filter(pk=contact.session_key).first()
    signed_in = session is not None and session.get_decoded().get(HASH_SESSION_KEY) == user.get_session_auth_hash()
    return user.is_active and signed_in


def end_expired() -> None:
    browsers().exclude(session_key__in=_live_sessions().values("pk")).delete()


def _live_sessions() -> QuerySet[Session]:
    return Session.objects.filter(expire_date__gt=timezone.now())


def _end_oldest(user_id: int) -> None:
    newest_first = browsers().filter(user=user_id).order_by("-pk").values_list("pk", flat=True)
    Contact.objects.filter(pk__in=list(newest_first[settings.PUSH_MAX_BROWSERS :])).delete()


def _adopt_zone(user_id: int, zone: str) -> None:
    """Only the first, so that a browser never undoes the user's own choice."""
    AlertSettings.objects.get_or_create(user_id=user_id)
    AlertSettings.objects.filter(user=user_id, zone="").update(zone=zone)
