"""The site's cookies have names of their own. Browsers that met an earlier release hold them under Django's.

Any other Django site on the host uses those names too, so they are only ever read, and only in want of the site's own.
"""

from collections.abc import Callable, Mapping
from importlib import import_module

from django.conf import global_settings as former
from django.conf import settings
from django.contrib.messages.storage import cookie, fallback, session
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from accounts.languages import is_offered, remember_language


class _MessageCookie(cookie.CookieStorage):
    cookie_name = settings.MESSAGE_COOKIE_NAME


class MessageStorage(fallback.FallbackStorage):
    storage_classes = (_MessageCookie, session.SessionStorage)


def session_in(cookies: Mapping[str, str]) -> SessionBase:
    """Another site's key is not in this database, and nor is one that has signed out, so either gives an empty one."""
    key = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(former.SESSION_COOKIE_NAME)
    return import_module(settings.SESSION_ENGINE).SessionStore(key)


class AdoptFormerCookies:
    """Comes before whatever reads the session's cookie or the CSRF cookie."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        _adopt_csrf_secret(request)
        if request.COOKIES.get(settings.SESSION_COOKIE_NAME) or not (found := session_in(request.COOKIES)).keys():
            return self.get_response(request)

        key = request.COOKIES[settings.SESSION_COOKIE_NAME] = request.COOKIES[former.SESSION_COOKIE_NAME]
        language = _adopt_language(request)  # only a session shows that this site may have been the one to set it
        response = self.get_response(request)
        if settings.SESSION_COOKIE_NAME not in response.cookies:
            response.set_cookie(
                settings.SESSION_COOKIE_NAME,
                key,
                max_age=found.get_expiry_age(),
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        if language and settings.LANGUAGE_COOKIE_NAME not in response.cookies:
            remember_language(request, response, language)
        return response


def _adopt_csrf_secret(request: HttpRequest) -> None:
    """The tokens on a page that was left open are made from it."""
    if settings.CSRF_COOKIE_NAME not in request.COOKIES and (secret := request.COOKIES.get(former.CSRF_COOKIE_NAME)):
        request.COOKIES[settings.CSRF_COOKIE_NAME] = secret
        request.META["CSRF_COOKIE_NEEDS_UPDATE"] = True


def _adopt_language(request: HttpRequest) -> str | None:
    language = request.COOKIES.get(former.LANGUAGE_COOKIE_NAME, "")
    if settings.LANGUAGE_COOKIE_NAME in request.COOKIES or not is_offered(language):
        return None
    translation.activate(language)
    request.LANGUAGE_CODE = request.COOKIES[settings.LANGUAGE_COOKIE_NAME] = language
    return language
