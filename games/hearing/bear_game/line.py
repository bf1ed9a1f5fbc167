"""Puts a line into the plain form that patterns run on: " . i think @2 is a bear . "."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from games.hearing.bear_game.english import ENGLISH
from games.hearing.bear_game.language import Language
from games.hearing.bear_game.spanish import SPANISH
from games.hearing.bear_game.usage import USAGES
from games.hearing.lexicon import is_also_a_word, is_foreign_denial
from games.hearing.names import Mention, Roster
from games.hearing.words import Word, split

LANGUAGES = (ENGLISH, SPANISH)
UNCLEAR = "@x"  # a name that fits several players
SENTENCE_MARKS = ".?"
CLAUSE_MARKS = ",.?"
_MOST_WORDS = 500  # one character can stand for several words
_MOST_DOUBTS = 2
_NEARBY = 8  # words on each side, which show how a name is used
_SAME_NAME = re.compile(r"( @\d+)(?:\1(?= ))+")
_SAME_MARK = re.compile(r"( [,.?])(?: [,.?])+")


def readings(text: str, names: Sequence[str], speaker: int | None) -> Iterator[tuple[Language, str]]:
    """The ways to read a line, likeliest first.

    There are several if its language is unclear, or if a name is also a word of the grammar, like Bear. There is
    none if it may say the opposite in a language that is not read.
    """
    words = split(text)[:_MOST_WORDS]
    mentions = list(_roster(tuple(names)).find(words))
    named = {at for mention in mentions for at in range(mention.start, mention.end)}
    if any(is_foreign_denial(word.plain) for at, word in enumerate(words) if at not in named):
        return
    for language in _likeliest_languages(words):
        spellings = {word: language.spell(word) for word in set(words)}
        spelled = [spellings[word] for word in words]
        sure, doubtful = _sorted_out(mentions, words, spelled, language, speaker)
        choices = [[], *([one] for one in doubtful[:_MOST_DOUBTS]), *([doubtful] if len(doubtful) > 1 else [])]
        for chosen in choices:
            line = _spaced([".", *_with_names(spelled, [*sure, *chosen], language), "."])
            yield language, tidy(_SAME_NAME.sub(r"\1", f"{line} "))


def tidy(line: str) -> str:
    """With one mark, the strongest, wherever there were several in a row."""
    return _SAME_MARK.sub(lambda marks: " ?" if "?" in marks[0] else " ." if "." in marks[0] else " ,", line)


def bounds(line: str, at: int, marks: str) -> tuple[int, int]:
    """Where the nearest of those marks stand, before a place between two words and after it."""
    ends = [found for mark in marks if (found := line.find(mark, at)) >= 0]
    return max(line.rfind(mark, 0, at) for mark in marks), min(ends, default=len(line) - 2)


@lru_cache(maxsize=256)
def _roster(names: tuple[str, ...]) -> Roster:
    return Roster(names, _grammar())


@cache
def _grammar() -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in language.vocabulary)


def _likeliest_languages(words: Sequence[Word]) -> list[Language]:
    known = {language: sum(word.plain in language.vocabulary for word in words) for language in LANGUAGES}
    return [language for language in LANGUAGES if known[language] == max(known.values())]


def _sorted_out(
    mentions: list[Mention], words: list[Word], spelled: list[str], language: Language, speaker: int | None
) -> tuple[list[Mention], list[Mention]]:
    """Those that are surely names, and those that may be."""
    is_plain = {mention: not _may_be_a_word(mention, words, spelled, language) for mention in mentions}
    around = _with_names(spelled, [mention for mention in mentions if is_plain[mention]], language)
    sure, doubtful = [], []
    for mention in mentions:
        is_name = is_plain[mention] or _is_name(mention, words[mention.start], around, language, speaker)
        if is_name is None:
            doubtful.append(mention)
        elif is_name:
            sure.append(mention)
    return sure, doubtful


def _may_be_a_word(mention: Mention, words: list[Word], spelled: list[str], language: Language) -> bool:
    at, word = mention.start, words[mention.start]
    if mention.end > at + 1 or (at and words[at - 1].plain == "@"):
        return False
    return (
        is_also_a_word(word.plain)
        or word.plain in language.vocabulary
        or bool(spelled[at] and not word.plain.isalnum())
    )


def _is_name(mention: Mention, word: Word, around: list[str], language: Language, speaker: int | None) -> bool | None:
    """None if the line must be read both ways."""
    at, spelled = mention.start, around[mention.start]
    before = _spaced([".", *around[max(0, at - _NEARBY) : at]])
    after = _spaced([*around[at + 1 : at + 1 + _NEARBY], "."])
    is_name = USAGES[language].is_name(before, spelled, after, capital=word.capital, own=mention.seat == speaker)
    if is_name is not None:
        return is_name
    if word.plain.isalnum() and word.plain not in language.vocabulary:
        return True
    if language.starts("ME|YOU|THEM|NOT|AND|OR|A|FILLER|it|$", f" {spelled}") and not word.capital:
        # Such words turn up in every line, so only a capital or a verb makes a name of one.
        return None if language.starts("IS", after) and not language.starts("THEM|ME|YOU|it", f" {spelled}") else False
    return None


def _with_names(spelled: list[str], mentions: list[Mention], language: Language) -> list[str]:
    """Each word keeps its place."""
    spelled = spelled.copy()
    for mention in mentions:
        name = UNCLEAR if mention.seat is None else f"@{mention.seat}"
        lead, rest = ([language.spell(Word(word, word)) for word in side] for side in (mention.lead, mention.rest))
        spelled[mention.start : mention.end] = [""] * (mention.end - mention.start)
        spelled[mention.start] = " ".join([*lead, name, *rest])
    return spelled


def _spaced(spelled: list[str]) -> str:
    return "".join(f" {word}" for word in " ".join(spelled).split())
