"""What a careless or broken client might send. All of it is bytes, since some of it is not text."""

from django.conf import settings

VALUES = [
    b"",
    b" ",
    b"\x00",
    b"Ann\x00",
    b"\xed\xa0\x80",  # a lone surrogate
    b"\xff\xfe\xc3",
    b"a\r\nb",
    b"0",
    b"-1",
    b"99999",
    b"2147483648",
    b"9" * 30,
    b"-" + b"9" * 30,
    b"9" * 5000,
    b"1e999",
    b"NaN",
    "²".encode(),  # a digit that int() cannot read
    "٣".encode(),  # one that it can
    "\u202eİß🐻".encode(),
    b"x" * 20_000,
    b"%s %(name)s {0} {{ 1 }} <b>'\"\\",
    b"[{}]",
    b"//[",
    b"../..",
]

METHODS = ["HEAD", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "BREW"]

HEADERS = [
    "Accept",
    "Accept-Language",
    "Authorization",
    "Host",
    "HX-Current-URL",
    "HX-Request",
    "HX-Target",
    "If-Modified-Since",
    "If-None-Match",
    "Origin",
    "Range",
    "Referer",
    "X-CSRFToken",
    "X-Forwarded-For",
]

COOKIES = [getattr(settings, f"{kind}_COOKIE_NAME") for kind in ("SESSION", "CSRF", "LANGUAGE", "MESSAGE")]
COOKIES += ["sessionid", "csrftoken", "django_language"]

CONTENT_TYPES = [
    "",
    "application/json",
    "multipart/form-data",
    "multipart/form-data; boundary=missing",
]

# In UTF-7, "+2AA-" is a lone surrogate.
ENCODINGS = [b"charset=utf-7", b"charset=hex", b"charset=undefined", b"charset=utf-16", b"name*=nonsense''%41"]
