"""A request for a reset link gets one answer whether or not an account has the address, even while mail fails."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core import mail

logger = logging.getLogger(__name__)


def mail_is_printed() -> bool:
    return settings.EMAIL_BACKEND.endswith("console.EmailBackend")


def offers_reset_links() -> bool:
    """On a public site, anyone could have a way into any account printed to a log that others keep and read."""
    return not (mail_is_printed() and (settings.SITE_URL or settings.PROXY_COUNT))


def mail_server_answers() -> bool:
    """Connects and signs in, but names no recipient."""
    with failure_logged(), mail.get_connection():
        return True
    return False


@contextmanager
def failure_logged() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:  # ValueError is for a host or an address that cannot be encoded.
        logger.error("The mail server failed with %s", type(error).__name__)
