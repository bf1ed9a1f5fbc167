"""Signing up, signing in, rate limits and mail."""

import os
import re
from datetime import timedelta

from django.core.exceptions import ImproperlyConfigured


def _rate_limit(scope: str, default: str) -> tuple[int, int]:
    variable = f"BEARGAMES_LIMIT_{scope.upper()}"
    text = os.environ.get(variable) or default
    if not (match := re.fullmatch(r"\s*(\d+)\s*/\s*([1-9]\d*)\s*", text)):
        raise ImproperlyConfigured(f"{variable} must be USES/SECONDS, such as {default}, not {text!r}.")
    return int(match[1]), int(match[2])


# Scope: (uses, seconds).
RATE_LIMITS = {
    scope: _rate_limit(scope, default)
    for scope, default in {
        "guest": "200/600",
        "code": "120/600",
        "table": "120/600",
        "move": "100/10",
        "chat": "15/10",
        "report": "60/600",
    }.items()
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
ACCOUNT_MIDDLEWARE = ["allauth.account.middleware.AccountMiddleware"]

# A guest is only a session, so the two last equally long. Visits renew both.
GUEST_LIFETIME = timedelta(days=90)
SESSION_COOKIE_AGE = int(GUEST_LIFETIME.total_seconds())
