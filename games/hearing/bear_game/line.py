"""Puts a line into the plain form that patterns run on: " . i think @2 is a bear . "."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from games.hearing.bear_game.english import ENGLISH
from games.hearing.bear_game.language import Language
from games.hearing.bear_game.spanish import SPANISH
from games.hearing.names import Mention, Roster
from games.hearing.words import Word, split

LANGUAGES = (ENGLISH, SPANISH)
UNCLEAR = "@x"  # a name that fits several players
_MOST_WORDS = 500  # one character can stand for several words
_MOST_DOUBTS = 2
_SAME_NAME = re.compile(r"( @\d+)(?:\1(?= ))+")
_SAME_MARK = re.compile(r"( [,.?])(?: [,.?])+")


def readings(text: str, names: Sequence[str]) -> Iterator[tuple[Language, str]]:
    """The ways to read a line, likeliest first.

    There are several if its language is unclear, or if a name is also a word of the grammar, like Will.
    """
    words = split(text)[:_MOST_WORDS]
    mentions = list(_roster(tuple(names)).find(words))
    for language in _likeliest_languages(words):
        sure, doubtful = _sorted_out(mentions, words, language)
        choices = [[], *([one] for one in doubtful[:_MOST_DOUBTS]), *([doubtful] if len(doubtful) > 1 else [])]
        spelled = {word: language.spell(word) for word in set(words)}
        for chosen in choices:
            yield language, _joined([spelled[word] for word in words], [*sure, *chosen], language)


def tidy(line: str) -> str:
    """With one mark, the strongest, wherever there were several in a row."""
    return _SAME_MARK.sub(lambda marks: " ?" if "?" in marks[0] else " ." if "." in marks[0] else " ,", line)


@lru_cache(maxsize=256)
def _roster(names: tuple[str, ...]) -> Roster:
    return Roster(names, _grammar())


@cache
def _grammar() -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in language.vocabulary)


def _likeliest_languages(words: Sequence[Word]) -> list[Language]:
    known = {language: sum(word.plain in language.vocabulary for word in words) for language in LANGUAGES}
    return [language for language in LANGUAGES if known[language] == max(known.values())]


def _sorted_out(mentions: list[Mention], words: list[Word], language: Language) -> tuple[list[Mention], list[Mention]]:
    """Those that are surely names, and those that may be."""
    sure, doubtful = [], []
    for mention in mentions:
        word = words[mention.start]
        before = words[mention.start - 1].plain if mention.start else ""
        after = "".join(f" {following.plain}" for following in words[mention.end : mention.end + 1])
        spelled = language.spell(word)
        is_a_word = word.plain in language.vocabulary or (spelled and not word.plain.isalnum())
        if before == "@" or mention.end > mention.start + 1 or not is_a_word:
            sure.append(mention)
        elif language.starts("ME|YOU|THEM|NOT|AND|OR|A|FILLER|it|$", f" {spelled}"):
            # Such words turn up in every line, so only a capital or a verb makes a name of one.
            if word.capital or (language.starts("IS", after) and not language.starts("THEM|ME|YOU|it", f" {spelled}")):
                doubtful.append(mention)
        elif word.capital or not language.starts("ARTICLE", f" {before}"):
            doubtful.append(mention)
    return sure, doubtful


def _joined(spelled: list[str], mentions: list[Mention], language: Language) -> str:
    for mention in mentions:
        name = UNCLEAR if mention.seat is None else f"@{mention.seat}"
        lead, rest = ([language.spell(Word(word, word)) for word in side] for side in (mention.lead, mention.rest))
        spelled[mention.start : mention.end] = [""] * (mention.end - mention.start)
        spelled[mention.start] = " ".join([*lead, name, *rest])
    words = " ".join([".", *spelled, "."]).split()
    return tidy(_SAME_NAME.sub(r"\1", f" {' '.join(words)} "))
