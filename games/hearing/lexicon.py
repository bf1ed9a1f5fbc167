"""The lists in `lists/`: everyday words, which are never a mistyped name, and short forms of names."""

from collections import defaultdict
from functools import cache
from importlib.resources import files

_ENDINGS = ("s", "es", "ed", "d", "ing", "ly")


def is_ordinary(word: str) -> bool:
    stems = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending) and len(word) > len(ending) + 2]
    return not _ordinary().isdisjoint((word, *stems, *(f"{stem}e" for stem in stems if word.endswith("ing"))))


def long_forms(nickname: str) -> list[str]:
    return _nicknames().get(nickname, [])


@cache
def _ordinary() -> frozenset[str]:
    return frozenset(word for language in ("english", "spanish") for line in _lines(language) for word in line)


@cache
def _nicknames() -> dict[str, list[str]]:
    names = defaultdict(list)
    for name, *nicknames in _lines("nicknames"):
        for nickname in nicknames:
            names[nickname].append(name)
    return names


def _lines(name: str) -> list[list[str]]:
    text = files("games.hearing").joinpath("lists", f"{name}.txt").read_text(encoding="utf-8")
    return [line.split() for line in text.splitlines() if line and not line.startswith("#")]
