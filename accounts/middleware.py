from collections.abc import Callable

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from accounts.languages import is_offered
from accounts.locks import AccountGone
from accounts.models import User
from accounts.refusals import banned, refused

# Others on the device can still sign in.
OPEN_TO_THE_BANNED = ("account_login", "account_logout", "set_language", "set_reading_aid")


class PlayerMiddleware:
    """Speak the player's language, note their visit, and tell a banned player why they are out."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.user.is_authenticated:
            if is_offered(request.user.language):
                translation.activate(request.user.language)
                request.LANGUAGE_CODE = request.user.language
            if request.user.mark_seen():
                request.session.modified = True  # Starts the session's lifetime again.
        elif user := self._banned_user(request):
            return banned(request, user)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, AccountGone):
            return None
        if request.headers.get("HX-Request"):
            return HttpResponseClientRefresh()
        if user := User.objects.filter(pk=exception.user_id, is_active=False).first():
            return banned(request, user)
        cause = _("You signed in or deleted your account in another tab just now, so this was not done. Try again.")
        return refused(request, cause, status=409)

    def _banned_user(self, request: HttpRequest) -> User | None:
        # The session is kept, so a guest has it back if the ban is lifted.
        if SESSION_KEY not in request.session or request.path in map(reverse, OPEN_TO_THE_BANNED):
            return None
        return User.objects.filter(pk=request.session[SESSION_KEY], is_active=False).first()
