"""Splits text in any script into words, numbers and single symbols."""

import re
import unicodedata
from itertools import groupby

from msgspec import Struct

_APOSTROPHES = re.compile("(?<=\\w)['\u2018\u2019`\u00b4\u02bc](?=\\w)")
# Accents, apostrophes and emoji's variation selectors. Other scripts' marks are vowels, and stay.
_UNSPELLED = re.compile("[\u0300-\u036f'\ufe00-\ufe0f]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
_RUNS = re.compile(r"(.)\1+")


class Word(Struct, frozen=True):
    typed: str  # in small letters, with its accents and apostrophes
    plain: str  # without them
    capital: bool = False  # written like a name, where no sentence begins


def split(text: str) -> list[Word]:
    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("\0", _as_shown(text).replace("\0", " ")))
    visible = (char for char in text if unicodedata.category(char) != "Cf")
    words: list[Word] = []
    for kind, chars in groupby(visible, _kind):
        for piece in chars if kind == "symbol" else ["".join(chars).replace("\0", "'")]:
            typed = piece.casefold()
            if kind != "space" and (spelled := "." if typed == "\n" else plain(typed) or piece.strip("\ufe0f\ufe0e")):
                begins = not words or words[-1].plain in (".", "!", "?")
                words.append(Word(typed, spelled, piece.istitle() and len(piece) > 1 and not begins))
    return words


def plain(text: str) -> str:
    return _UNSPELLED.sub("", unicodedata.normalize("NFD", text.casefold())).translate(_PLAIN_LETTERS)


def squeeze(word: str) -> str:
    """Without doubled letters, so that "Remiii" is "Remi" and "Lenon" is "Lennon"."""
    return _RUNS.sub(r"\1", word)


def _as_shown(text: str) -> str:
    """A log of what was typed at a terminal still holds its backspaces."""
    shown: list[str] = []
    for char in text:
        if char != "\b":
            shown.append(char)
        elif shown:
            shown.pop()
    return "".join(shown)


def _kind(char: str) -> str:
    category = unicodedata.category(char)
    if char.isspace() and char != "\n":
        return "space"
    # Chinese and Japanese put no spaces round a name, so each of their characters stands alone.
    if char == "\0" or (category[0] in "LM" and unicodedata.east_asian_width(char) != "W" and char < "\ufe00"):
        return "letter"
    return "digit" if category == "Nd" else "symbol"
