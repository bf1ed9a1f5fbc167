"""Each avatar in each hat, as a file of its own, so that a page loads only those that it shows.

A hat is drawn with the middle of its brim at 0,0. It stays inside the avatar's circle, and so covers no mark.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

HAT_HEIGHT = 24


class Head(NamedTuple):
    """Where a brim rests on an avatar."""

    y: int
    x: int = 32
    scale: float = 1
    tilt: int = 0


HEADS = {
    "badger": Head(21),
    "bat": Head(23, scale=0.9),
    "bee": Head(21),
    "boar": Head(20),
    "butterfly": Head(17, scale=0.75),
    "deer": Head(22, scale=0.9),
    "duck": Head(21),
    "fox": Head(23),
    "frog": Head(14, scale=0.8),
    "hare": Head(29),
    "hedgehog": Head(24),
    "ladybird": Head(13, scale=0.8),
    "moose": Head(21, scale=0.85),
    "mouse": Head(26),
    "otter": Head(21),
    "owl": Head(20),
    "raccoon": Head(22),
    "robin": Head(17, 36, 0.9, 12),
    "snail": Head(21, 41, 0.8, 4),
    "squirrel": Head(24, 29, 0.9),
    "swan": Head(11, 28, 0.7, 14),
    "trout": Head(23, 22, 0.75, -12),
    "turtle": Head(35),
    "wolf": Head(22),
}

_BACKGROUND = re.compile(r'<circle cx="32" cy="32" r="33"[^>]*>')


def draw(static_files: Mapping[str, Path]) -> Iterator[tuple[str, str]]:
    """Names, such as `art/hatted/fox-top.svg`, and their pictures."""
    hats = {
        name.removeprefix("art/hat-"): re.sub(r"</?svg[^>]*>", "", path.read_text(encoding="utf-8")).strip()
        for name, path in static_files.items()
        if name.startswith("art/hat-")
    }
    for name, hat in hats.items():
        for animal, head in HEADS.items():
            avatar = static_files[f"art/avatar-{animal}.svg"].read_text(encoding="utf-8")
            yield f"art/hatted/{animal}-{name}", _put_on(avatar, head, hat)


def _put_on(avatar: str, head: Head, hat: str) -> str:
    stoop = max(0, round(HAT_HEIGHT * head.scale) - head.y)  # a tall animal makes room
    body = _BACKGROUND.sub(rf'\g<0><g transform="translate(0 {stoop})">', avatar).rpartition("</g>")[0]
    placed = f"translate({head.x} {head.y}) rotate({head.tilt}) scale({head.scale})"
    rim = f'<g stroke="#fff8e8" stroke-width="1.8">{hat}</g>'  # sets it off from fur of its own colour
    return f'{body}<g transform="{placed}">{rim}{hat}</g></g></g></svg>'
