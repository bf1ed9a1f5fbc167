"""Fits django-allauth to guests. The decorator `guest_as_anonymous` keeps the visiting guest in `request.guest`."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from accounts import limits
from accounts.guests import merge_guest
from accounts.models import User
from accounts.refusals import banned, refused
from accounts.signals import profile_changed

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    def new_user(self, request: HttpRequest) -> User:
        guest = getattr(request, "guest", None)
        # A fresh copy, so that a failed sign-up leaves the request's guest as it was.
        return (guest and User.objects.filter(pk=guest.pk).first()) or User()

    def save_user(self, request: HttpRequest, user: User, form: Form, commit: bool = True) -> User:
        super().save_user(request, user, form, commit=False)
        user.display_name, user.is_guest = form.cleaned_data["display_name"], False
        upgrading = user.pk is not None
        with transaction.atomic():
            if upgrading and not User.objects.filter(pk=user.pk, is_guest=True).update(is_guest=False):
                raise IntegrityError("Another request has signed this guest up.")
            user.save()
        if upgrading:
            profile_changed.send(User, user=user)
        return user

    def login(self, request: HttpRequest, user: User) -> None:
        guest = getattr(request, "guest", None)
        if guest and guest.pk != user.pk:
            merge_guest(guest, user)
        super().login(request, user)

    def respond_user_inactive(self, request: HttpRequest, user: User) -> HttpResponse:
        return banned(request, user)

    def get_client_ip(self, request: HttpRequest) -> str:
        return limits.client_address(request)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        # allauth adds the Host header to this key, so a guesser could start a new count by changing the port in it.
        return (credentials.get("email") or credentials.get("username", "")).casefold()

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account_settings")

    def is_safe_url(self, url: str) -> bool:
        # allauth's own check raises on a malformed address.
        return url_has_allowed_host_and_scheme(url, context.request.get_host())

    def clean_email(self, email: str) -> str:
        User._meta.get_field("email").run_validators(email)  # allauth does not check that it fits the column.
        return email

    def is_ajax(self, request: HttpRequest) -> bool:
        return False  # These are pages; allauth's JSON variants are not offered.

    def send_mail(self, *args: Any, **kwargs: Any) -> None:
        try:
            super().send_mail(*args, **kwargs)
        except OSError as error:
            logger.error("The mail server failed with %s", type(error).__name__)
            cause = _("The site could not send the mail. Try again in a few minutes.")
            raise ImmediateHttpResponse(refused(context.request, cause, status=503)) from error
