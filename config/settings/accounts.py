"""Signing up, signing in, rate limits and mail."""

import re
from datetime import timedelta
from urllib.parse import SplitResult, unquote_to_bytes, urlsplit

from django.core.exceptions import ImproperlyConfigured

from config.settings import environment


def _rate_limit(scope: str, default: str) -> tuple[int, int]:
    variable = f"BEARGAMES_LIMIT_{scope.upper()}"
    text = environment.text(variable, default)
    if not (match := re.fullmatch(r"\s*(\d+)\s*/\s*([1-9]\d*)\s*", text)):
        raise ImproperlyConfigured(f"{variable} must be USES/SECONDS, such as {default}, not {text!r}.")
    return int(match[1]), int(match[2])


def _mail_server() -> SplitResult:
    text = environment.text("BEARGAMES_EMAIL_URL")
    try:
        url = urlsplit(text)
        if not text or (url.scheme in ("smtp", "smtp+tls", "smtps") and url.hostname and url.port):
            return url
    except ValueError:
        pass
    raise ImproperlyConfigured(
        "BEARGAMES_EMAIL_URL must look like smtp+tls://USER:PASSWORD@HOST:PORT, with smtp, smtp+tls or smtps."
    )


def _credential(quoted: str | None) -> str:
    try:
        return unquote_to_bytes(quoted or "").decode()
    except UnicodeError:
        raise ImproperlyConfigured("Percent-encode the user and password in BEARGAMES_EMAIL_URL as UTF-8.") from None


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
        "archive": "30/600",
        "confirm": "3/3600",
        "mail": "60/3600",
    }.items()
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
ACCOUNT_MIDDLEWARE = ["allauth.account.middleware.AccountMiddleware", "accounts.middleware.PlayerMiddleware"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60

# A guest is only a session, so the two last equally long. Visits renew both.
GUEST_LIFETIME = timedelta(days=90)
SESSION_COOKIE_AGE = int(GUEST_LIFETIME.total_seconds())
HOME_SCREEN_TOKEN_LIFETIME = timedelta(hours=1)

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.SignInForm",
    "signup": "accounts.forms.SignUpForm",
    "change_password": "accounts.forms.PasswordChangeForm",
    "reset_password": "accounts.forms.ResetRequestForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
# Most sites run with no mail server. An address is confirmed only when its owner asks for mail about their tables.
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# allauth's own limits per address are too low for a party of 24 on one network.
ACCOUNT_RATE_LIMITS = {
    "signup": "100/m/ip",
    "login": "120/m/ip",
    "login_failed": "60/m/ip,5/5m/key",
    "reset_password": "30/m/ip,5/15m/key",
    "reset_password_from_key": "60/m/ip",
}

_mail = _mail_server()
EMAIL_BACKEND = f"{'config.patches.smtp' if _mail.hostname else 'django.core.mail.backends.console'}.EmailBackend"
EMAIL_HOST = _mail.hostname or ""
EMAIL_PORT = _mail.port
EMAIL_HOST_USER = _credential(_mail.username)
EMAIL_HOST_PASSWORD = _credential(_mail.password)
EMAIL_USE_TLS = _mail.scheme == "smtp+tls"
EMAIL_USE_SSL = _mail.scheme == "smtps"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text("BEARGAMES_EMAIL_FROM", "Bear Games <beargames@localhost>")
