"""Readers of alerts: their browsers at a stand-in push service, and their mail at a real SMTP server."""

import email
import email.policy
import re
from base64 import b64decode

import pytest
from aiosmtpd.controller import Controller

from config.ops.network import free_port
from games.services.alerts import delivery, outbox
from tests.support.push_service import PushService

SITE = "https://games.example.org"


def send_due():
    """What the couriers would do now, on this thread."""
    for service in outbox.services_due():
        while claim := outbox.claim(service):
            delivery.deliver(claim)


def subscribe(service, client, zone="Asia/Shanghai", **request):
    """The fake clock starts at 08:00 in that zone, as its quiet hours end."""
    browser = service.new_browser(b64decode(client.get("/alerts/browser/").json()["key"]))
    response = client.post("/alerts/browser/", browser.fields | {"zone": zone}, **request)
    assert response.json()["endpoint"] == browser.endpoint
    return browser


def link_in(mail):
    return re.search(r"https?://\S+", mail.get_content())[0]


class MailServer:
    def __init__(self):
        self.port, self.attempts, self.received, self.answers = free_port(), [], [], []

    async def handle_DATA(self, server, session, envelope):
        self.attempts.append(mail := email.message_from_bytes(envelope.content, policy=email.policy.default))
        mail.recipients, mail.source = envelope.rcpt_tos, envelope.content.decode()
        if self.answers:
            return self.answers.pop(0)
        self.received.append(mail)
        return "250 OK"


@pytest.fixture
def push_service(tmp_path, settings, monkeypatch):
    """The only one that this process may send to."""
    with PushService(tmp_path) as service:
        settings.PUSH_HOSTS = [service.host]
        for name, value in service.environment.items():
            monkeypatch.setenv(name, value)
        yield service
    assert not service.faults


@pytest.fixture
def mail_server(settings):
    server = MailServer()
    controller = Controller(server, hostname="127.0.0.1", port=server.port, server_hostname="localhost")
    controller.start()
    settings.EMAIL_BACKEND, settings.SITE_URL = "config.patches.smtp.EmailBackend", SITE
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    yield server
    controller.stop()
