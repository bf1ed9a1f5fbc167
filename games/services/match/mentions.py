"""Which players a line of chat names, whatever its case or accents."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from accounts.names import name_key
from games.models import Player

_WORD_START = re.compile(r"(?<![a-z0-9])")  # other scripts may write a name with no space before it


def mentioned_seats(text: str, players: Sequence[Player]) -> tuple[int, ...]:
    """With an @."""
    return _beginning(_plain(text).split("@")[1:], players)


def named_seats(text: str, players: Sequence[Player]) -> tuple[int, ...]:
    """With an @ or without."""
    plain = _plain(text)
    return _beginning((plain[start.start() :] for start in _WORD_START.finditer(plain)), players)


def _beginning(rests: Iterable[str], players: Sequence[Player]) -> tuple[int, ...]:
    """The longest name that fits is the one meant."""
    names = sorted(((_plain(player.name), player.seat) for player in players if player.name), key=lambda n: -len(n[0]))
    found = []
    for rest in rests:
        for name, seat in names:
            if name and rest.startswith(name) and not (rest[len(name) :][:1].isalnum() and name[-1].isascii()):
                found.append(seat)
                break
    return tuple(dict.fromkeys(found))


def _plain(text: str) -> str:
    folded = " ".join(name_key(word) for word in text.split())
    return "".join(char for char in unicodedata.normalize("NFD", folded) if not unicodedata.combining(char))
