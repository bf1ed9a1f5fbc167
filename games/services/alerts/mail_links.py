"""The signed links in a mail. Each names a user, and works only while they have the address that it was sent to."""

from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.urls import reverse

from accounts.models import User
from games.services.alerts.site import site_address

CONFIRM, STOP = "alert_mail_confirm", "alert_mail_stop"


def link(route: str, user: User) -> str:
    return site_address() + reverse(route, args=[_signer(route, user).sign(str(user.pk))])


def user_of(route: str, token: str) -> User | None:
    number = token.partition(".")[0]
    user = (
        User.objects.filter(pk=number).first() if number.isascii() and number.isdecimal() and len(number) < 19 else None
    )
    if user is None:
        return None
    lifetime: timedelta | None = settings.MAIL_CONFIRMATION_LIFETIME if route == CONFIRM else None
    try:
        _signer(route, user).unsign(token, max_age=lifetime)
    except signing.BadSignature:
        return None
    return user


def _signer(route: str, user: User) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"games.{route}:{user.email}", sep=".")
