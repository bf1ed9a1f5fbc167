"""Names for bots, and for guests who have not chosen one."""

import itertools
import secrets
import unicodedata
from collections.abc import Iterable, Iterator

from rapidfuzz.distance import Levenshtein

from config.languages import OFFERED, active_language

FAR_APART = 4  # edits; a greater distance makes two names no easier to tell apart

_LISTED = frozenset(name for language in OFFERED.values() for name in language.names)


def is_listed(name: str) -> bool:
    """Whether it is on some language's list, exactly and with no number."""
    return name in _LISTED


def is_suggested(name: str) -> bool:
    """Whether `suggested_names` could have given it."""
    word, _, number = name.partition(" ")
    return is_listed(word) and (not number or number.isdecimal())


def suggested_names(beside: Iterable[str] = ()) -> Iterator[str]:
    """Endless names in the active language, beginning with those least like the names that they will stand beside."""
    words = {_plain(word) for name in beside for word in name.split()}
    initials = {word[:1] for word in words}

    def likeness(name: str) -> tuple[bool, int]:
        plain = _plain(name)
        distance = min((Levenshtein.distance(plain, word) for word in words), default=FAR_APART)
        return plain[0] in initials or distance < FAR_APART - 1, -min(distance, FAR_APART)

    names = list(active_language().names)
    secrets.SystemRandom().shuffle(names)
    names.sort(key=likeness)
    yield from names
    for number in itertools.count(2):
        yield from (f"{name} {number}" for name in names)


def _plain(word: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(char))
