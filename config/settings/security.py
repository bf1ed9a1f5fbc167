"""The site's address, its secret key, browser protections and size limits."""

import hmac
import re
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from config.settings import environment

SECRET_KEY_IS_GENERATED = not environment.text("BEARGAMES_SECRET_KEY")
SECRET_KEY = environment.text("BEARGAMES_SECRET_KEY") or environment.stored_secret_key()
METRICS_TOKEN = environment.text("BEARGAMES_METRICS_TOKEN")

SITE_URL = environment.text("BEARGAMES_URL").rstrip("/").lower()
if SITE_URL and not re.fullmatch(r"https?://[a-z0-9.-]+(:\d+)?", SITE_URL):
    raise ImproperlyConfigured(f"BEARGAMES_URL must look like https://games.example.org, not {SITE_URL!r}.")
_site = urlsplit(SITE_URL)
_https = _site.scheme == "https"

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.words("BEARGAMES_ALLOWED_HOSTS")]
if _site.hostname:
    ALLOWED_HOSTS.append(_site.hostname)
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
CSRF_FAILURE_VIEW = "config.ops.wrong_address.csrf_failure"

# `beargames serve` sets these two once it knows where it listens.
LOOPBACK_ONLY = False
LAN_URL = ""

# For `beargames serve --domain`.
ACME_URL = environment.text("BEARGAMES_ACME_URL", "https://acme-v02.api.letsencrypt.org/directory")
CADDY_HTTP = environment.listener("BEARGAMES_CADDY_HTTP", "80")
CADDY_HTTPS = environment.listener("BEARGAMES_CADDY_HTTPS", "443")

# TLS always ends at a proxy, so HTTPS implies at least one.
PROXY_COUNT = environment.number("BEARGAMES_PROXY_COUNT", int(_https), minimum=int(_https))
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if PROXY_COUNT else None

# Browsers share a host's cookies among all its ports. The key tells this site from any other, wherever it moves.
_prefix = "beargames_" + hmac.digest(SECRET_KEY.encode(), b"cookie names", "sha256").hex()[:8]
SESSION_COOKIE_NAME = f"{_prefix}_sessionid"
CSRF_COOKIE_NAME = f"{_prefix}_csrftoken"
LANGUAGE_COOKIE_NAME = f"{_prefix}_language"
READING_COOKIE_NAME = f"{_prefix}_reading"
MESSAGE_COOKIE_NAME = f"{_prefix}_messages"

# Phones on a home network use plain HTTP, where browsers drop secure cookies.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
SECURE_HSTS_SECONDS = environment.number("BEARGAMES_HSTS_SECONDS", 365 * 24 * 3600) if _https else 0
_hsts_scope = environment.choice("BEARGAMES_HSTS_SCOPE", "host", "subdomains", "preload")
SECURE_HSTS_INCLUDE_SUBDOMAINS = _hsts_scope != "host"
SECURE_HSTS_PRELOAD = _hsts_scope == "preload"
# These ask for subdomains and preloading, which would bind hosts that are not the site's.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],  # This covers the site's own WebSocket too.
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

MAX_REQUEST_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 1024 * 1024
MAX_FRAME_BYTES = 8 * 1024
# A socket is dropped when this much is waiting for its client to read, or for the server to handle.
MAX_UNSENT_BYTES = 1024 * 1024
MAX_UNHANDLED_FRAMES = 200
