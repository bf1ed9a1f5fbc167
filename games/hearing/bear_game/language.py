"""What the reader must know of a language, written in the notation of `games.hearing.patterns`."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.hearing.bear_game.kinds import Role
from games.hearing.lexicon import is_ordinary
from games.hearing.patterns import Notation, listed, words_in
from games.hearing.words import Word, squeeze


class Sense(Enum):
    """What a pattern means. A pattern without WHO or ONE is about the player last spoken of, or spoken to.

    A NOT among the words that it matches turns an accusation into a defence and LEFT into STAYED, and the reverse.
    """

    ACCUSE = auto()
    URGE = auto()  # accuses by calling for a vote, so it holds as a question too, but not as someone else's plan
    DEFEND = auto()
    SAME = auto()  # "... and so is Bo"
    OPPOSITE = auto()  # "..., not Bo"
    CLAIM = auto()  # to the role that CLAIMED matches
    SHOWN = auto()  # "I was shown Bo"
    CHECKED = auto()  # a Guru's claim if that player is then called a bear
    SEEN = auto()  # the bear, if the line also claims to be the Guru
    PROTECTED = auto()
    SAVED = auto()  # says nothing without a claim to be the Healer
    TWINNED = auto()  # "Bo is my twin"
    PAIRED = auto()  # "Bo is the other one", only after a claim to be a twin
    TRACKED = auto()
    FOLLOWED = auto()  # a Tracker's claim if that player then LEFT or STAYED
    LEFT = auto()
    STAYED = auto()
    GAVE_HONEY = auto()
    BLOCKED = auto()  # says nothing without a claim to be the Beekeeper
    VISITED = auto()  # the target of whichever night move the line claims
    ASK_WHY = auto()
    ASK_SUSPECT = auto()
    ASK_ROLE = auto()
    ASK_OPINION = auto()  # of ONE
    ASK_BALLOT = auto()


# Built on the classes that every language has: ME, YOU, THEM, AND, OR, IS, NOT and STOP.
# Each role is a class too, such as TWINS, and ROLE is any of them.
_COMMON = {
    "WHO": "NAME|ME|YOU|THEM LISTED? LISTED? LAST? LAST?",
    "ONE": "NAME|ME|YOU|THEM",
    "CLAIMED": "ROLE",
    "LISTED": "COMMA? NAME &MORE",
    "MORE": "COMMA? NAME? COMMA? AND|OR NAME",
    "LAST": "COMMA? AND NAME !IS, OR NAME",
    "GAP": "PLAIN PLAIN? PLAIN? PLAIN?",
    "PLAIN": "!NAME|ME|NOT|STOP ANY",
}
_MARKS = {".": ".", "!": ".", ";": ".", "?": "?", ",": ",", ":": ",", "(": ",", ")": ",", "¿": ",", "¡": ",", "+": "+"}


@dataclass(frozen=True, eq=False, kw_only=True)
class Language:
    code: str
    spellings: Mapping[str, str]  # a standard spelling, and the words that stand for it
    rewrites: Sequence[tuple[str, str]]  # patterns and what replaces them, in order
    keywords: str  # words that are recognised with a slip in them, as no everyday word is one slip away
    joining: Collection[str]  # words that may be typed with no space between them
    roles: Mapping[Role, str]  # what each is called, here and in other games of the kind
    classes: Mapping[str, str]
    senses: Mapping[Sense, str]

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        texts = [*self.spellings, *self._standard, *self.roles.values(), *self.classes.values(), *self.senses.values()]
        return frozenset(words_in(" ".join([*texts, *(pattern for pattern, _ in self.rewrites)])))

    @cached_property
    def patterns(self) -> list[tuple[Sense, re.Pattern[str]]]:
        return [(sense, self._notation.compile(one)) for sense, text in self.senses.items() for one in listed(text)]

    def spell(self, word: Word) -> str:
        """The word or words that the grammar knows it by. Nothing for a symbol that means nothing."""
        if known := self._standard.get(word.typed) or _MARKS.get(word.plain):
            return known
        spelled = self._corrected(word.plain)
        return " ".join(self._standard.get(part, part if part.isalnum() else "") for part in spelled.split())

    def role_called(self, words: str) -> Role:
        return next(role for role in self.roles if self.starts(f"{role.name} $", f"{words} ."))

    def rewrite(self, line: str) -> str:
        for pattern, replacement in self.rewrites:
            line = _compiled(self, pattern, "").sub(f" {replacement}".rstrip(), line)
        return line

    def find(self, pattern: str) -> re.Pattern[str]:
        return _compiled(self, pattern, "")

    def has(self, pattern: str, words: str) -> bool:
        return self.find(pattern).search(f"{words} ") is not None

    def starts(self, pattern: str, words: str) -> bool:
        return self.find(pattern).match(f"{words} ") is not None

    def ending(self, pattern: str, words: str) -> re.Match[str] | None:
        return _compiled(self, pattern, " $").search(f"{words} ")

    @cached_property
    def _notation(self) -> Notation:
        roles = {role.name: words for role, words in self.roles.items()} | {"ROLE": ",".join(self.roles.values())}
        return Notation({**_COMMON, **roles, **self.classes}, captured=("WHO", "ONE", "CLAIMED"))

    @cached_property
    def _standard(self) -> dict[str, str]:
        return {other: standard for standard, others in self.spellings.items() for other in others.split()}

    def _corrected(self, word: str) -> str:
        if len(word) < 3 or word in self.vocabulary or is_ordinary(word):
            return word
        if (squeezed := squeeze(word)) in self.vocabulary:
            return squeezed
        for cut in range(1, min(len(word), 8)):
            if word[:cut] in self.joining and word[cut:] in self.joining:
                return f"{word[:cut]} {word[cut:]}"
        if len(word) < 4:
            return word
        known = [keyword for keyword in self.keywords.split() if keyword[0] == word[0]]
        nearest = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=1 if len(word) < 8 else 2)
        return nearest[0] if nearest else word


@cache
def _compiled(language: Language, pattern: str, ending: str) -> re.Pattern[str]:
    return language._notation.compile(pattern, ending)
