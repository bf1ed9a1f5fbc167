"""The site's VAPID key (RFC 8292), made when it is first needed."""

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from games.models import PushKey


def signer() -> Vapid:
    key, _ = PushKey.objects.get_or_create(pk=1, defaults={"pem": _new_pem})
    # Its own check of the site's name refuses some that are valid.
    return Vapid(Vapid.from_pem(key.pem.encode()).private_key, conf={"no-strict": True})


def public_key() -> bytes:
    return signer().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _new_pem() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return vapid.private_pem().decode()
