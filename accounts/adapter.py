"""Fits django-allauth to guests. The decorator `guest_as_anonymous` keeps the visiting guest in `request.guest`."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from django.conf import settings
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from accounts import limits
from accounts.guests import merge_guest
from accounts.locks import lock_user
from accounts.mail import failure_logged
from accounts.models import User
from accounts.refusals import banned
from accounts.returning import with_way_back
from accounts.signals import profile_changed


class AccountAdapter(DefaultAccountAdapter):
    def new_user(self, request: HttpRequest) -> User:
        guest = getattr(request, "guest", None)
        # A fresh copy, so that a failed sign-up leaves the request's guest as it was.
        return (guest and User.objects.filter(pk=guest.pk).first()) or User()

    def save_user(self, request: HttpRequest, user: User, form: Form, commit: bool = True) -> User:
        super().save_user(request, user, form, commit=False)
        renamed = user.display_name != form.cleaned_data["display_name"]
        user.display_name, user.is_guest = form.cleaned_data["display_name"], False
        upgrading = user.pk is not None
        with transaction.atomic():
            if upgrading and not User.objects.filter(pk=user.pk, is_guest=True).update(is_guest=False):
                raise IntegrityError("Another request has signed this guest up.")
            user.save()
        if upgrading:
            profile_changed.send(User, user=user, fields={"display_name"} if renamed else set())
        return user

    @transaction.atomic
    def login(self, request: HttpRequest, user: User) -> None:
        lock_user(user.pk)
        guest = getattr(request, "guest", None)
        if guest and guest.pk != user.pk:
            merge_guest(guest, user)
        super().login(request, user)

    def set_password(self, user: User, password: str) -> None:
        user.set_password(password)
        with transaction.atomic():
            lock_user(user.pk)
            user.save(update_fields=["password"])  # allauth saves every field, as it was when the request began.

    def get_reset_password_from_key_url(self, key: str) -> str:
        link = super().get_reset_password_from_key_url(key)
        if settings.SITE_URL:  # The request's own host is the choice of whoever asked, who may not be the owner.
            link = settings.SITE_URL + urlsplit(link).path
        return with_way_back(context.request, link)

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
        with failure_logged():  # Only a known address gets this far, so the visitor must not be told.
            super().send_mail(*args, **kwargs)
