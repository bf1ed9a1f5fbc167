"""All the avatars in one file, so that a table needs one request for them."""

import re
from collections.abc import Mapping
from pathlib import Path

NAME = "art/avatars.svg"
SIDE = 64


def draw(static_files: Mapping[str, Path]) -> str:
    """In a column. The address of one ends in its name: `avatars.svg#fox`."""
    parts = []
    for row, name in enumerate(sorted(name for name in static_files if name.startswith("art/avatar-"))):
        animal, top = name.removeprefix("art/avatar-").removesuffix(".svg"), 2 * SIDE * row
        picture = re.sub(r'(id="|url\(#|href="#)', rf"\1{animal}-", static_files[name].read_text(encoding="utf-8"))
        parts.append(f'<view id="{animal}" viewBox="0 {top} {SIDE} {SIDE}"/>')
        parts.append(picture.replace("<svg ", f'<svg y="{top}" width="{SIDE}" height="{SIDE}" ', 1))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">{"".join(parts)}</svg>'
