"""A small notation for sequences of words, compiled to regular expressions.

| Written       | Matches                                                      |
|---------------|--------------------------------------------------------------|
| `vote`        | that word                                                    |
| `BEAR`        | any pattern in the class of that name                        |
| `out|off`     | either; `kick_out` joins two words into one choice           |
| `-ed`         | any word with that ending                                    |
| `the?`        | that, or nothing                                             |
| `&is`, `!is`  | nothing, if that comes next; nothing, unless that comes next |
| `^`, `$`      | the start and the end of a clause                            |
| `^^`, `$$`    | the start and the end of the line                            |
| `NAME`, `ANY` | a player's name; any word or name                            |

No word repeats, so a pattern spans a fixed number of words at most, and a search takes time in step with the line.
Patterns run on words that each follow a space, with a stop at both ends: " . vote @2 , ok . ".
"""

import re
from collections.abc import Collection, Mapping

_BUILT_IN = {
    "NAME": r" @\w+(?= )",
    "ANY": r" [^ ,.?]+(?= )",
    "COMMA": " ,",
    "ASKING": r" \?",
    "^": "(?<=[,.?])",
    "$": "(?= [,.?])",
    "^^": r"(?<=^ \.)",
    "$$": r"(?= \. $)",
}
_WORD = re.compile("[a-z]+")


def listed(text: str) -> list[str]:
    """The items of a list that has commas or line breaks between them."""
    return [item for piece in re.split("[,\n]", text) if (item := piece.strip())]


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text))


class Notation:
    """What a class among `captured` matches is kept, whole, in a group of its name in small letters."""

    def __init__(self, classes: Mapping[str, str], captured: Collection[str]) -> None:
        self._classes = classes
        self._captured = captured

    def compile(self, pattern: str, ending: str = "") -> re.Pattern[str]:
        return re.compile(self._choice(listed(pattern)) + ending)

    def _choice(self, patterns: list[str]) -> str:
        longest_first = sorted(patterns, key=lambda pattern: -len(pattern.split()))
        phrases = [pattern for pattern in longest_first if re.fullmatch("[a-z0-9+ ]+", pattern)]
        choices = [self._sequence(pattern) for pattern in longest_first if pattern not in phrases]
        if phrases:
            choices.append(f" (?:{'|'.join(phrases).replace('+', '[+]')})(?= )")
        return f"(?:{'|'.join(choices)})"

    def _sequence(self, pattern: str) -> str:
        return "".join(map(self._element, pattern.split()))

    def _element(self, element: str) -> str:
        if element in _BUILT_IN:
            return _BUILT_IN[element]
        if element.endswith("?"):
            return f"(?:{self._element(element[:-1])})?"
        if element[0] in "&!":
            return f"(?{'=' if element[0] == '&' else '!'}{self._element(element[1:])})"
        if re.fullmatch("-[a-z]+", element):
            return f" [a-z]{{2,}}{element[1:]}(?= )"
        if element.isupper() and "|" not in element and "_" not in element:
            members = self._choice(listed(self._classes[element]))
            return f"(?P<{element.lower()}>(?>{members}))" if element in self._captured else members
        if not re.fullmatch(r"[-\w+|^$]+", element):
            raise ValueError(f"{element!r} is not in the notation.")
        return self._choice([choice.replace("_", " ") for choice in element.split("|")])
