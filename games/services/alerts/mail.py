"""Sending one mail."""

import smtplib
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext

from accounts.mail import mail_is_printed
from accounts.models import User
from config.formats import colon
from games.services.alerts import mail_links
from games.services.alerts.failures import TryLater, Undelivered
from games.services.alerts.site import site_address
from games.services.alerts.wording import Message


def is_offered() -> bool:
    """It takes a mail server, and an address for the links."""
    return not mail_is_printed() and bool(site_address())


def send(user: User, message: Message) -> None:
    stop = mail_links.link(mail_links.STOP, user)
    context = {"message": message, "stop": stop, "settings": site_address() + reverse("alert_settings")}
    headers = {
        "Message-ID": f"<{message.tag}@{urlsplit(site_address()).hostname}>",
        "List-Unsubscribe": f"<{stop}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    subject = colon().join([message.title, message.lines[0]])
    _send(user, subject, render_to_string("alerts/mail/news.txt", context), headers)


def ask_to_confirm(user: User) -> None:
    """The address may be a stranger's, so the mail holds nothing that the user wrote."""
    context = {"link": mail_links.link(mail_links.CONFIRM, user), "days": settings.MAIL_CONFIRMATION_LIFETIME.days}
    _send(
        user, gettext("Confirm your address for Bear Games"), render_to_string("alerts/mail/confirm.txt", context), {}
    )


def _send(user: User, subject: str, body: str, headers: dict[str, str]) -> None:
    try:
        EmailMessage(subject, body, to=[user.email], headers=headers | {"Auto-Submitted": "auto-generated"}).send()
    except smtplib.SMTPRecipientsRefused as error:
        raise _refusal(next(iter(error.recipients.values()))[0]) from None
    except smtplib.SMTPDataError as error:
        raise _refusal(error.smtp_code) from None
    except OSError as error:
        raise TryLater(type(error).__name__) from None
    except ValueError as error:  # a host or an address that cannot be encoded
        raise Undelivered(type(error).__name__) from None


def _refusal(code: int) -> Undelivered:
    return (Undelivered if code >= 500 else TryLater)(f"status {code}")
