"""A browser's push service, on loopback over HTTPS. It shares no code with what the site sends by.

Give a server `service.environment`. Post `service.new_browser().fields` to /alerts/browser/ as someone who is signed
in, and that browser's `shown` is then what its screen would show.
"""

import json
import re
import secrets
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import trustme
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return urlsafe_b64decode(f"{text}==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Push(NamedTuple):
    message: dict
    headers: dict  # in lower case
    length: int  # as the service sees it
    claims: dict
    status: int


class Browser:
    """One subscription. It is bound to `site_key`, or else to the key that signs its first push."""

    def __init__(self, origin, site_key):
        self.endpoint, self.site_key = f"{origin}/push/{secrets.token_urlsafe()}", site_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.fields = {"endpoint": self.endpoint, "p256dh": _encoded(self._public), "auth": _encoded(self._auth)}
        self.attempts = []
        self.answers = []  # (status, headers) for the next attempts, and then 201
        self.answering = threading.Event()  # clear it, and a push arrives but its sender is kept waiting
        self.answering.set()

    @property
    def received(self):
        return [push for push in self.attempts if push.status == 201]

    @property
    def shown(self):
        """A notification takes the place of one with its tag."""
        return list({push.message["tag"]: push.message for push in self.received}.values())

    @property
    def bodies(self):
        return [message["body"] for message in self.shown]

    def decrypt(self, body):
        """RFC 8291."""
        salt, sender, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])

    def verify(self, authorization, origin, now):
        """RFC 8292. Gives the claims."""
        header, payload, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+)\.(.+), ?k=(.+)", authorization).groups()
        self.site_key = self.site_key or _decoded(key)
        assert _decoded(key) == self.site_key, "signed by another key"
        assert json.loads(_decoded(header))["alg"] == "ES256"
        halves = (int.from_bytes(half) for half in (_decoded(signature)[:32], _decoded(signature)[32:]))
        _point(self.site_key).verify(encode_dss_signature(*halves), f"{header}.{payload}".encode(), ec.ECDSA(SHA256()))
        claims = json.loads(_decoded(payload))
        assert claims["aud"] == origin and claims["sub"].startswith(("mailto:", "https://"))
        assert now is None or now() < claims["exp"] <= now() + 24 * 3600
        return claims


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server.service, self.rfile.read(int(self.headers["Content-Length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        try:
            browser = service.browsers[service.origin + self.path]
            assert headers["content-encoding"] == "aes128gcm" and headers["ttl"].isdecimal() and len(body) <= 4096
            assert re.fullmatch(r"[\w-]{1,32}", headers["topic"])
            claims = browser.verify(headers["authorization"], service.origin, service.now)
            message = browser.decrypt(body)
        except Exception as error:
            service.faults.append(repr(error))
            self._answer(400, {})
            return
        status, answer = browser.answers.pop(0) if browser.answers else (201, {})
        browser.attempts.append(Push(message, headers, len(body), claims, status))
        browser.answering.wait()
        self._answer(status, answer)

    def _answer(self, status, headers):
        with suppress(OSError):  # the sender has given up, or was killed
            self.send_response(status)
            for name, value in (headers | {"Content-Length": "0"}).items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def finish_request(self, request, address):
        self.service.connections += 1
        with suppress(OSError), self.tls.wrap_socket(request, server_side=True) as secured:
            super().finish_request(secured, address)


class PushService:
    """`faults` lists the pushes that a real service would refuse. Pass `now=None` if the site's clock is not ours."""

    def __init__(self, folder, now=lambda: time.time()):
        self.now, self.browsers, self.faults, self.connections = now, {}, [], 0
        authority = trustme.CA()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.service, self._server.tls = self, ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(self._server.tls)
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.origin = f"https://{self.host}"
        certificate = folder / f"push-{self._server.server_port}.pem"
        authority.cert_pem.write_to_path(certificate)
        self.environment = {
            "BEARGAMES_PUSH_HOSTS": self.host,
            "REQUESTS_CA_BUNDLE": str(certificate),
            "NO_PROXY": "127.0.0.1",
        }

    def new_browser(self, site_key=None):
        browser = Browser(self.origin, site_key)
        self.browsers[browser.endpoint] = browser
        return browser

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception):
        for browser in self.browsers.values():
            browser.answering.set()
        self._server.shutdown()
        self._server.server_close()
