"""The public address, as typed on the command line and as the settings hold it."""

import importlib
import os
import re
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import CommandError

from config.settings import security

_USUAL_PORTS = {"http": 80, "https": 443}


def read_url(text: str) -> str:
    """The address as a browser would name it in `Origin`. With no scheme, it is HTTPS."""
    text = text.strip()
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
        name, port = (url.hostname or "").rstrip(".").encode("idna").decode(), url.port
    except ValueError:
        name = ""
    if not re.fullmatch(r"[a-z0-9.-]+", name) or url.scheme not in _USUAL_PORTS or url.username is not None:
        raise CommandError(f"The address must look like https://games.example.org, not {text!r}.")
    if url.path.strip("/") or url.query or url.fragment:
        raise CommandError(f"The site needs a whole host name to itself. Leave out what follows {url.netloc}.")
    return f"{url.scheme}://{name}" + ("" if port in (None, _USUAL_PORTS[url.scheme]) else f":{port}")


def adopt(url: str) -> None:
    """Work out the settings again as if BEARGAMES_URL were `url`, with a proxy in front. Call it before serving."""
    os.environ["BEARGAMES_URL"] = url
    os.environ["BEARGAMES_PROXY_COUNT"] = str(max(1, settings.PROXY_COUNT))
    for name, value in vars(importlib.reload(security)).items():
        if name.isupper():
            setattr(settings, name, value)
