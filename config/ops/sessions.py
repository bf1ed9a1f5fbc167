"""Sessions that are saved before a request takes effect.

Django saves them after the view, where a full disk would answer with an error for a purchase that was made.
"""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from config.ops.unavailable import DATABASE_AWAY


class SessionStore(db.SessionStore):
    _saved: tuple[str | None, dict[str, Any]] | None = None

    def save(self, must_create: bool = False) -> None:
        if not must_create and self._saved == (self.session_key, dict(self.items())):
            return
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes any failure for a session that another tab has ended, and blames the request.
            if isinstance(error.__context__, DATABASE_AWAY):
                raise error.__context__ from None
            raise
        self._saved = None if must_create else (self.session_key, deepcopy(dict(self.items())))


def save_before_view(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        save_changes(request)
        return get_response(request)

    return middleware


# A visitor becomes a guest in the same request as their first purchase or seat.
@receiver(user_logged_in)
def save_changes(request: HttpRequest, **kwargs: Any) -> None:
    if request.session.modified and not request.session.is_empty():
        with suppress(UpdateError):  # Another tab has ended it, which Django's own middleware answers.
            request.session.save()
