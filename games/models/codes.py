"""The short codes that people type to join, and the random tokens in links."""

import re
import secrets
import unicodedata

CODE_ALPHABET = "CDFHJKMNPQRTWXY3479"  # no look-alikes, and no vowels to spell words with
CODE_LENGTH = 6

_LINK = re.compile(r"/t/([^/?#\s]+)", re.IGNORECASE)


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def new_secret() -> str:
    return secrets.token_hex(32)


def new_token() -> str:
    return secrets.token_hex(10)


def read_code(typed: str) -> str:
    """The code in whatever was typed or pasted: any case, with spaces or dashes, or a whole link."""
    text = unicodedata.normalize("NFKC", typed)
    link = _LINK.search(text)
    return "".join(character for character in (link[1] if link else text) if character.isalnum()).upper()
