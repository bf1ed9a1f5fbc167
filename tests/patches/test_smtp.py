"""Reset mails through a real SMTP server on loopback, with the settings that BEARGAMES_EMAIL_URL gives."""

import runpy
import ssl
from contextlib import ExitStack
from urllib.parse import quote

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured

from accounts.models import User
from config.ops.network import free_port

USER, PASSWORD = "buzón", "contraseña:/@"


class Mailbox:
    def __init__(self, password):
        self.password, self.received, self.refuses = password, [], False

    def authenticate(self, server, session, envelope, mechanism, given):
        return AuthResult(success=given.password.decode() == self.password, handled=False)

    async def handle_DATA(self, server, session, envelope):
        if self.refuses:
            return "550 No such mailbox"
        encrypted = server.transport.get_extra_info("ssl_object") is not None
        self.received.append((envelope.rcpt_tos, encrypted, session.authenticated))
        return "250 OK"


@pytest.fixture
def use_url(settings, monkeypatch):
    def use(url):
        monkeypatch.setenv("BEARGAMES_EMAIL_URL", url)
        for name, value in runpy.run_path("config/settings/accounts.py").items():
            if name.startswith("EMAIL_"):
                setattr(settings, name, value)

    return use


@pytest.fixture
def mail_server(db, use_url, monkeypatch, tmp_path):
    User.objects.create_user("ann", "ann@example.com", "honey-in-the-hollow")
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    def start(scheme="smtp+tls", user=USER, password=PASSWORD, without=(), certified="127.0.0.1"):
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert(certified).configure_cert(tls)
        mailbox = Mailbox(password)
        options = {"ssl_context": tls, "auth_require_tls": False} if scheme == "smtps" else {"tls_context": tls}
        options |= {"authenticator": mailbox.authenticate, "auth_exclude_mechanism": without}
        server = Controller(mailbox, "127.0.0.1", free_port(), ready_timeout=30, server_hostname="localhost", **options)
        server.start()
        running.callback(server.stop)
        use_url(f"{scheme}://{quote(user)}:{quote(password, safe='')}@127.0.0.1:{server.port}")
        return mailbox

    with ExitStack() as running:
        yield start


def answers(client):
    """To a known address and to an unknown one."""
    emails = ("ann@example.com", "nobody@example.com")
    return [client.post("/accounts/password/reset/", {"email": email}).status_code for email in emails]


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtps"])
@pytest.mark.parametrize("login", [{}, {"without": ["PLAIN"]}, {"user": "box", "password": "ascii"}], ids=str)
def test_a_link_is_sent_over_tls_with_any_password(client, mail_server, scheme, login):
    mailbox = mail_server(scheme, **login)
    assert answers(client) == [302, 302]
    assert mailbox.received == [(["ann@example.com"], True, True)]


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtps"])
def test_a_certificate_for_another_name_is_sent_nothing(client, mail_server, scheme):
    mailbox = mail_server(scheme, certified="mail.example.com")
    assert (answers(client), mailbox.received) == ([503, 503], [])


def test_a_wrong_password_gets_one_answer_for_every_address(client, mail_server, caplog):
    mail_server().password = "another"
    assert answers(client) == [503, 503]
    assert "SMTPAuthenticationError" in caplog.text


def test_a_mail_that_is_turned_down_does_not_give_its_address_away(client, mail_server, caplog):
    mail_server().refuses = True
    assert answers(client) == [302, 302]
    assert "SMTPDataError" in caplog.text


def test_a_password_in_another_encoding_is_refused_at_start(use_url):
    with pytest.raises(ImproperlyConfigured, match="as UTF-8"):
        use_url("smtps://box:contrase%F1a@127.0.0.1:465")
