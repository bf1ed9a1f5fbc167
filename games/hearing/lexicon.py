"""The lists in `lists/`: everyday words, names that are words too, short forms of names, and denials."""

from collections import defaultdict
from functools import cache
from importlib.resources import files

_ENDINGS = ("s", "es", "ed", "d", "ing", "ly")


def is_ordinary(word: str) -> bool:
    stems = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending) and len(word) > len(ending) + 2]
    forms = (word, *stems, *(f"{stem}e" for stem in stems if word.endswith("ing")))
    return not _words("english", "spanish").isdisjoint(forms)


def is_also_a_word(name: str) -> bool:
    return name in _words("english", "spanish", "namesakes")


def is_foreign_denial(word: str) -> bool:
    return word in _words("denials")


def long_forms(nickname: str) -> list[str]:
    return _nicknames().get(nickname, [])


@cache
def _words(*lists: str) -> frozenset[str]:
    return frozenset(word for name in lists for line in _lines(name) for word in line)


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
