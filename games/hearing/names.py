"""Finds the players that a line names, however loosely it spells them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct
from rapidfuzz.distance import OSA

from games.hearing.lexicon import is_ordinary, long_forms
from games.hearing.words import Word, split, squeeze

_MOST_WORDS = 24  # in a name: one for each character that it may have
_HUMPS = re.compile("(?<=[a-z]{2})(?=[A-Z][a-z]{2})")
_PET_ENDING = re.compile("(?:ie|ey|y|i|c?it[oa])$")
_SOUNDS = ((re.compile("ph"), "f"), (re.compile("c(?![eih])|q"), "k"), (re.compile("(?:ey|ie|ee)$|y"), "i"))


class Mention(Struct, frozen=True):
    start: int
    end: int  # one past its last word
    seat: int | None  # None if it fits several players
    rest: tuple[str, ...] = ()  # what was run on to it: "is" from "Ann's"
    lead: tuple[str, ...] = ()  # "vote" from "voteAnn"


class Roster:
    """A table's names. `grammar` holds the words that mean something to the reader, which are never typos."""

    def __init__(self, names: Sequence[str], grammar: Collection[str]) -> None:
        self._grammar = grammar
        self._typed: dict[str, set[int]] = defaultdict(set)
        self._whole: dict[str, set[int]] = defaultdict(set)
        self._parts: dict[str, set[int]] = defaultdict(set)
        self._several_words: dict[str, set[int]] = defaultdict(set)
        self._written_apart: set[str] = set()
        self._span = 2  # a name of one word may be typed as two
        for seat, name in enumerate(names):
            self._add(seat, name)
        self._spellings = {**self._parts, **self._whole}
        self._sounds = {spelling: _sound(spelling) for spelling in self._spellings if spelling.isalpha()}

    def _add(self, seat: int, name: str) -> None:
        words = split(name)[:_MOST_WORDS]
        if not words:
            return
        self._span = max(self._span, len(words))
        self._typed["".join(word.typed for word in words)].add(seat)
        self._whole["".join(word.plain for word in words)].add(seat)
        parts = [word.plain for word in split(_HUMPS.sub(" ", name)) if len(word.plain) > 1 and word.plain.isalpha()]
        for part in (*parts, "".join(word.plain for word in words if word.plain.isalnum())):
            if part:
                self._parts[part].add(seat)
        if len(parts) > 1:
            self._several_words["".join(parts)].add(seat)
            self._written_apart.add("".join(parts))
        if len(words) > 1:
            self._written_apart.add("".join(word.plain for word in words))

    def find(self, words: Sequence[Word]) -> Iterator[Mention]:
        at = 0
        while at < len(words):
            mention = self._in_full(words, at) or self._two_words(words, at) or self._one_word(words[at], at)
            if mention:
                yield mention
            at = mention.end if mention else at + 1

    def _in_full(self, words: Sequence[Word], at: int) -> Mention | None:
        """The longest whole name that starts here. Accents count only between names that differ in nothing else."""
        found, typed, spelled = None, "", ""
        for end, word in enumerate(words[at : at + self._span], at + 1):
            typed, spelled = typed + word.typed, spelled + word.plain
            if typed.endswith("'s") and typed not in self._typed and spelled[:-1] in self._spellings:
                found = Mention(at, end, _only(self._typed.get(typed[:-2]) or self._spellings[spelled[:-1]]), ("is",))
            elif spelled in self._whole if end == at + 1 else self._spell_a_name(words[at:end], spelled):
                found = Mention(at, end, _only(self._typed.get(typed) or self._spellings[spelled]))
        return found

    def _spell_a_name(self, pieces: Sequence[Word], spelled: str) -> bool:
        """A name of one word is not cut into pieces that each mean something: "an a" is not Ana, nor "Ann a" Anna."""
        if spelled not in self._spellings:
            return False
        by_chance = all(piece.plain in self._spellings or self._is_a_word(piece) for piece in pieces)
        return spelled in self._written_apart or not by_chance

    def _two_words(self, words: Sequence[Word], at: int) -> Mention | None:
        pair = words[at : at + 2]
        if len(pair) < 2 or not self._several_words or not all(len(word.plain) > 2 for word in pair):
            return None
        if any(word.plain in self._grammar and word.plain not in self._parts for word in pair):
            return None
        seats = _nearest(pair[0].plain + pair[1].plain, self._several_words)
        return Mention(at, at + 2, _only(seats)) if seats else None

    def _one_word(self, word: Word, at: int) -> Mention | None:
        spelled = word.plain
        if spelled in self._parts:
            return Mention(at, at + 1, _only(self._parts[spelled]))
        if len(spelled) < 3 or not spelled.isalpha():
            return None
        if self._is_a_word(word):
            seats = self._short_for(spelled) if word.capital else set()
            return Mention(at, at + 1, _only(seats)) if seats else None
        if spelled.endswith("s") and spelled[:-1] in self._spellings:
            return Mention(at, at + 1, _only(self._spellings[spelled[:-1]]), ("is",))
        if word.typed.endswith("'s") and (seats := self._short_for(spelled[:-1])):
            return Mention(at, at + 1, _only(seats), ("is",))
        if seats := self._sounding_like(spelled) or self._short_for(spelled) | _nearest(spelled, self._spellings):
            return Mention(at, at + 1, _only(seats))
        return self._run_together(spelled, at)

    def _sounding_like(self, word: str) -> set[int]:
        sound = _sound(word)
        return {seat for name, its in self._sounds.items() if its == sound for seat in self._spellings[name]}

    def _short_for(self, word: str) -> set[int]:
        """Such as Ken and Kenny for Kennedy, Beth for Elizabeth, Anita for Ana, or Pepe for José."""
        stem = squeeze(_PET_ENDING.sub("", word))
        starts = (word, stem) if len(stem) > 2 else (word,)
        return {
            seat
            for name in self._sounds
            if name.startswith(starts)
            or (len(word) > 3 and (name.endswith(word) or word == f"{name[:-1]}it{name[-1]}"))
            or name in long_forms(word)
            for seat in self._spellings[name]
        }

    def _run_together(self, word: str, at: int) -> Mention | None:
        for name, seats in self._spellings.items():
            before, found, after = word.partition(name)
            if found and len(name) > 2 and not (before and after):
                other = before or after
                if len(other) > 1 and other in self._grammar:
                    return Mention(at, at + 1, _only(seats), rest=tuple(after.split()), lead=tuple(before.split()))
        return None

    def _is_a_word(self, word: Word) -> bool:
        return word.plain in self._grammar or is_ordinary(word.plain)


def _nearest(word: str, spellings: dict[str, set[int]]) -> set[int]:
    """The seats whose names are fewest slips away. A longer name allows more, and a very short one only a swap."""
    by_slips: dict[int, set[int]] = defaultdict(set)
    for name, seats in spellings.items():
        if len(name) < 4:
            allowed = int(sorted(name) == sorted(word) or (len(name) == 3 and word.startswith(name)))
        else:
            allowed = 2 if len(name) > 5 and len(word) > 4 and name[0] == word[0] else 1
        if (slips := OSA.distance(word, name, score_cutoff=allowed)) <= allowed:
            by_slips[slips] |= seats
    return by_slips[min(by_slips)] if by_slips else set()


def _sound(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = letters.sub(sound, word)
    return squeeze(word)


def _only(seats: set[int]) -> int | None:
    return min(seats) if len(seats) == 1 else None
