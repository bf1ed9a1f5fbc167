"""Django's SMTP backend, able to sign in with any user and password.

Why: Python's smtplib sends them only in ASCII, though RFC 4616 has them in UTF-8.
"""

import smtplib
from base64 import b64encode
from typing import Any

from django.core.mail.backends import smtp

AUTHENTICATED, GO_ON = 235, 334


class Connection(smtplib.SMTP):
    def login(self, user: str, password: str, **options: Any) -> tuple[int, bytes]:
        if (user + password).isascii():
            return super().login(user, password, **options)
        self.ehlo_or_helo_if_needed()
        if "PLAIN" in self.esmtp_features.get("auth", "").upper().split():
            mechanism, answers = "PLAIN", [f"\0{user}\0{password}"]
        else:
            mechanism, answers = "LOGIN", [user, password]
        code, reply = self.docmd("AUTH", mechanism)
        while code == GO_ON and answers:
            code, reply = self.docmd(b64encode(answers.pop(0).encode()).decode())
        if code != AUTHENTICATED:
            raise smtplib.SMTPAuthenticationError(code, reply)
        return code, reply


class TlsConnection(Connection, smtplib.SMTP_SSL):
    pass


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[Connection]:
        return TlsConnection if self.use_ssl else Connection
