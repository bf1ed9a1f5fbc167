"""Carrying a guest into the app on an iPhone's home screen, which has cookies of its own.

The app is signed in as the same guest, so every seat comes along, and Safari, where links open, keeps them too.
A token names the guest's last sign-in, so using it spends it, and making one writes nothing.
"""

import re

from django.conf import settings
from django.contrib.auth import login
from django.core import signing
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse

from accounts.locks import try_lock_user
from accounts.models import User

# An iPad calls itself a Mac. Other browsers share their cookies with an app, and may pass its manifest to their makers.
_APPLES_ENGINE = re.compile(r"iPhone|iPad|Macintosh.*Version/.*Safari")


def start_url(request: HttpRequest) -> str:
    """The token is in the fragment, which is never sent, and so never logged."""
    user = request.user
    if _APPLES_ENGINE.search(request.headers.get("User-Agent", "")[:300]) and user.is_authenticated and user.is_guest:
        return f"{reverse('home_screen')}#{_signer().sign(_as_they_are(user))}"
    return "/"


@transaction.atomic
def sign_in(request: HttpRequest, token: str) -> bool:
    try:
        signed = _signer().unsign(token, max_age=settings.HOME_SCREEN_TOKEN_LIFETIME)
    except signing.BadSignature:
        return False
    user_id = int(signed.partition("-")[0])
    if not try_lock_user(user_id, is_guest=True, is_active=True):
        return False
    guest = User.objects.get(pk=user_id)
    if signed != _as_they_are(guest):
        return False
    login(request, guest, backend=settings.AUTHENTICATION_BACKENDS[0])
    return True


def _as_they_are(guest: User) -> str:
    return f"{guest.pk}-{guest.last_login:%Y%m%d%H%M%S%f}" if guest.last_login else str(guest.pk)


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="accounts.home-screen", sep=".")
