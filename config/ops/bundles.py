"""Joins static files, so that a page needs few requests. The sources need no build step to be read or changed."""

import posixpath
import re
from collections.abc import Callable, Iterable

Read = Callable[[str], str]  # a static file's text, by its name

AVATAR_SHEET = "art/avatars.svg"
AVATAR_SIDE = 64

_STYLE_IMPORT = re.compile(r'^@import url\("([^"]+)"\);$', re.MULTILINE)
_RELATIVE_URL = re.compile(r'url\("(?![#/]|data:)([^"]+)"\)')
_SCRIPT_IMPORT = re.compile(r'^import (?:\{[\w\s,$]+\} from )?"(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def stylesheet(name: str, read: Read) -> str:
    """With what it imports in the import's place."""

    def imported(found: re.Match[str]) -> str:
        text = stylesheet(_beside(name, found[1]), read)
        return _RELATIVE_URL.sub(lambda url: f'url("{_beside(found[1], url[1])}")', text)

    return _STYLE_IMPORT.sub(imported, read(name))


def script(name: str, read: Read) -> str:
    """After all that it imports, each once. They then share one scope, so no two may declare the same name."""
    seen = {name}

    def with_imports(name: str) -> str:
        text, before = read(name), []
        for path in _SCRIPT_IMPORT.findall(text):
            if (other := _beside(name, path)) not in seen:
                seen.add(other)
                before.append(_EXPORT.sub("", with_imports(other)))
        return "".join(before) + _SCRIPT_IMPORT.sub("", text)

    return with_imports(name)


def avatar_sheet(names: Iterable[str], read: Read) -> str:
    """All the avatars in a column. The address of one ends in its name: `avatars.svg#fox`."""
    parts = []
    for row, name in enumerate(sorted(name for name in names if name.startswith("art/avatar-"))):
        animal, top = name.removeprefix("art/avatar-").removesuffix(".svg"), 2 * AVATAR_SIDE * row
        picture = re.sub(r'(id="|url\(#|href="#)', rf"\1{animal}-", read(name))
        parts.append(f'<view id="{animal}" viewBox="0 {top} {AVATAR_SIDE} {AVATAR_SIDE}"/>')
        parts.append(picture.replace("<svg ", f'<svg y="{top}" width="{AVATAR_SIDE}" height="{AVATAR_SIDE}" ', 1))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {AVATAR_SIDE} {AVATAR_SIDE}">{"".join(parts)}</svg>'


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
