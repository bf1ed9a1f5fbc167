from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import user_passes_test
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from redis import RedisError

from accounts.mail import offers_reset_links
from accounts.refusals import refused

View = Callable[..., HttpResponse]


def guest_as_anonymous(view: View) -> View:
    """Run one of allauth's views as if a guest were not signed in, so that they can sign in or sign up."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not (request.user.is_authenticated and request.user.is_guest):
            return view(request, *args, **kwargs)
        guest = request.guest = request.user  # type: ignore[attr-defined]
        request.user = AnonymousUser()
        try:
            return view(request, *args, **kwargs)
        finally:
            if request.user.is_anonymous:  # The page is rendered after this, and should still greet the guest.
                request.user = guest

    return needs_cache(wrapper)


def account_required(view: View) -> View:
    """Send guests, like visitors, to sign in."""
    return user_passes_test(lambda user: user.is_authenticated and not user.is_guest)(needs_cache(view))


def needs_reset_links(view: View) -> View:
    """Where there are none, say who can help instead."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not offers_reset_links():
            return render(request, "account/password_reset_by_hand.html")
        return view(request, *args, **kwargs)

    return wrapper


def needs_cache(view: View) -> View:
    """allauth counts password guesses in the cache. While that is down, refuse rather than allow unlimited guesses."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except RedisError:
            return refused(request, _("Passwords cannot be checked just now. Try again in a minute."), status=503)

    return wrapper
