"""Whom a line means by "you" and by "her". Only the line itself counts, and a doubt gives nobody."""

import re

from games.hearing.bear_game.language import Language
from games.hearing.bear_game.line import SENTENCE_MARKS, UNCLEAR, bounds

_NAME = re.compile(r" (@\w+)")
_NEARBY = 40  # characters: more than any pattern needs on one side of a name


class People:
    def __init__(self, line: str, language: Language, speaker: int | None) -> None:
        self._line, self._language, self._speaker = line, language, speaker
        self._names = [name for name in _NAME.finditer(line) if name[1] != f"@{speaker}"]
        self._spoken_to = [name for name in self._names if self._is_spoken_to(name)]
        self._spoken_of = [name for name in self._names if self._is_spoken_of(name)]

    def meant_by(self, words: str, at: int) -> list[int]:
        """The seats for a pattern's WHO, which stands at that place in the line."""
        language, seats = self._language, [_seat(name) for name in _NAME.findall(words)]
        if language.starts("ME", words):
            seats.insert(0, self._speaker)
        elif language.starts("YOU", words):
            seats.insert(0, self.spoken_to(at))
        elif language.starts("THEM", words):
            seats.insert(0, self.spoken_of(at))
        if len(seats) > 2 and language.has("OR", words):
            return []  # "Ann, Bo or Cy" points at nobody
        return [seat for seat in seats if seat is not None]

    def spoken_to(self, at: int, besides: int | None = None) -> int | None:
        """The one addressed in this sentence, or else last before it, or else straight after it."""
        start, end = bounds(self._line, at, SENTENCE_MARKS)
        addressed = [name for name in self._spoken_to if name[1] != f"@{besides}"]
        before = [name for name in addressed if name.start() <= at]
        after = [name for name in addressed if at < name.start() <= end + 1]
        if before and (before[-1].start() > start or not after or after[0].start() > end):
            return _seat(before[-1][1])
        return _seat(after[0][1]) if after else None

    def only_one_called(self) -> int | None:
        """Stricter than `spoken_to`, for a line whose grammar is unknown: "did you see Ann?" does not call her."""
        called = {name[1] for name in self._spoken_to if self._language.ending("CALLING", self._before(name))}
        return _seat(called.pop()) if len(called) == 1 else None

    def spoken_of(self, at: int) -> int | None:
        """The only player named so far, or the only one who was the subject of a clause."""
        earlier = [name for name in self._spoken_of if name.start() < at]
        subjects = [name for name in earlier if self._before(name).endswith((",", ".", "?"))]
        for names in (earlier, subjects):
            if len(candidates := {name[1] for name in names}) == 1:
                return _seat(candidates.pop())
        return None

    def _is_spoken_to(self, name: re.Match[str]) -> bool:
        before, after = self._before(name), self._after(name)
        if self._language.ending("NAMING", before):
            return False
        return self._language.starts("$", after) or self._language.starts("TURNING", after)

    def _is_spoken_of(self, name: re.Match[str]) -> bool:
        if self._language.ending("ALLY", self._before(name)) or self._language.starts("RIGHT", self._after(name)):
            return False
        return not self._language.starts("COMMA? YOU", self._after(name))

    def _before(self, name: re.Match[str]) -> str:
        return self._line[max(0, name.start() - _NEARBY) : name.start()]

    def _after(self, name: re.Match[str]) -> str:
        return self._line[name.end() : name.end() + _NEARBY]


def _seat(name: str) -> int | None:
    return None if name == UNCLEAR else int(name[1:])
