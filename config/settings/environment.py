"""Reading the environment, and finding the project's folders."""

import os
import re
import secrets
import tempfile
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured

PACKAGE_DIR = Path(__file__).resolve().parents[1]
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
INSTALLED = (PACKAGE_DIR / "static").is_dir()
ASSETS_DIR = PACKAGE_DIR if INSTALLED else PACKAGE_DIR.parent


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def number(name: str, default: int, minimum: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < minimum:
        raise ImproperlyConfigured(f"{name} must be a whole number, {minimum} or more, not {value!r}.")
    return int(value)


def choice(name: str, default: str, *others: str) -> str:
    value = text(name, default).lower()
    if value not in (default, *others):
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(sorted({default, *others}))}, not {value!r}.")
    return value


def listener(name: str, default: str) -> str:
    value = text(name, default)
    if not re.fullmatch(r"(\S*:)?\d{1,5}", value):
        raise ImproperlyConfigured(f"{name} must be PORT or ADDRESS:PORT, not {value!r}.")
    return value if ":" in value else f":{value}"


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def _data_dir() -> Path:
    default = platformdirs.user_data_dir("beargames") if INSTALLED else str(ASSETS_DIR / "data")
    folder = Path(text("BEARGAMES_DATA_DIR", default)).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {folder} as the data folder: {error.strerror}.") from error
    return folder


DATA_DIR = _data_dir()


def stored_secret_key() -> str:
    path = DATA_DIR / "secret_key"
    try:
        if not path.exists():
            with tempfile.NamedTemporaryFile("w", dir=DATA_DIR, delete=False) as draft:
                draft.write(secrets.token_urlsafe(50))
            try:
                # A link never overwrites, so processes that start together agree on one key.
                os.link(draft.name, path)
            except OSError:
                if not path.exists():  # This file system has no links.
                    os.replace(draft.name, path)
            Path(draft.name).unlink(missing_ok=True)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot keep the secret key in {path}: {error.strerror}.") from error
