"""Markup for the pictures in static/art/. Tables render them on every move, so the markup is cached."""

from functools import lru_cache

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.avatars import AVATARS
from config.gentle import is_gentle
from games.models.hats import HATS, face_of

# Width and height by the first word of a picture's name. They reserve its space; CSS may scale it.
SIZES = {"bear": (128, 128), "card": (120, 168), "role": (150, 210), "die": (64, 64), "avatar": (40, 40)}
DEFAULT_SIZE = (32, 32)
GENTLER = {"bear-eating": "bear-calm"}  # at a family table, it has no knife and fork

_FACES = {animal: f"avatar-{animal}" for animal in AVATARS}
_FACES |= {face_of(animal, hat): f"hatted/{face_of(animal, hat)}" for animal in AVATARS for hat in HATS}


@lru_cache(maxsize=512)
def _url(name: str) -> str:
    return static(f"art/{name}.svg")


@lru_cache(maxsize=1024)
def _image(name: str, classes: str, label: str, size: int) -> SafeString:
    width, height = SIZES.get("avatar" if name.startswith("hatted/") else name.partition("-")[0], DEFAULT_SIZE)
    if size:
        width, height = size, size * height // width
    # A table's faces come in one request.
    url = f"{_url('avatars')}#{name.removeprefix('avatar-')}" if name.startswith("avatar-") else _url(name)
    return format_html(
        '<img class="{}" src="{}" width="{}" height="{}" alt="{}">', classes.strip(), url, width, height, label
    )


@lru_cache(maxsize=256)
def _icon(name: str, label: str) -> SafeString:
    role = format_html('role="img" aria-label="{}"', label) if label else SafeString('aria-hidden="true"')
    return format_html(
        '<svg class="icon" width="20" height="20" {}><use href="{}#{}"/></svg>', role, _url("icons"), name
    )


def _picture(name: str) -> str:
    return GENTLER[name] if name in GENTLER and is_gentle() else _FACES.get(name, name)


def art_url(name: str) -> str:
    """The address of a picture or an avatar, for an SVG <image>."""
    return _url(_picture(name))


def art(name: str, label: str = "", size: int = 0, css: str = "") -> SafeString:
    """A picture, decorative unless it has a label. `size` is its width in pixels and `css` adds classes."""
    return _image(_picture(name), f"art {css}", str(label), size)


def avatar(name: str, label: str = "", size: int = 0, css: str = "") -> SafeString:
    """A player's animal, in any hat that `face_of` gave it, or a paw print for someone who has none."""
    return _image(_FACES.get(name, "avatar-paw"), f"avatar {css}", str(label), size)


def icon(name: str, label: str = "") -> SafeString:
    """A line icon from the sprite, in the colour of the text around it."""
    return _icon(name, str(label))
