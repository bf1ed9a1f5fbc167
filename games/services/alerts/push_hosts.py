"""Which addresses the site will post to."""

import re
from fnmatch import fnmatchcase

from django.conf import settings

# Narrower than a URL, so that no two parsers can disagree about the host.
_ENDPOINT = re.compile(r"https://([a-z0-9-]+(?:\.[a-z0-9-]+)*(?::\d{1,5})?)/[\w.~%!$&'()*+,;=:@/?-]*", re.ASCII)


def service_of(endpoint: str) -> str | None:
    """The entry of PUSH_HOSTS that allows it."""
    if not (match := _ENDPOINT.fullmatch(endpoint)):
        return None
    return next((host for host in settings.PUSH_HOSTS if fnmatchcase(match[1], host)), None)
