"""The languages on offer. Each is a folder in config/locale/, with its catalogue and a language.toml."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from django.utils.translation import get_language, to_language

FOLDER = Path(__file__).parent / "locale"
SOURCE = "en"


@dataclass(frozen=True)
class Language:
    code: str
    name: str  # in itself, so that its readers can find it
    reserved: tuple[str, ...]
    names: tuple[str, ...]


def _found() -> Iterator[Language]:
    for file in FOLDER.glob("*/language.toml"):
        given = tomllib.loads(file.read_text("utf-8"))
        yield Language(
            to_language(file.parent.name),
            given["name"],
            tuple(given["reserved"].split()),
            tuple(given["names"].split()),
        )


OFFERED = {each.code: each for each in sorted(_found(), key=lambda each: (each.code != SOURCE, each.name))}


def active_language() -> Language:
    """Whatever its wording, which a tag such as de-x-gentle gives after the x."""
    return OFFERED.get((get_language() or SOURCE).partition("-x-")[0], OFFERED[SOURCE])
