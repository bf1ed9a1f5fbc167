"""Unicode's data on characters that pass for one another (UTS #39)."""

import re
import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load

# Unicode pairs each of these with other letters of its own script, but readers tell them apart, and real names differ
# by them: Amie and Arnie, or Lian and Leo in Hebrew.
_TOLD_APART = re.compile(
    "[m"
    "\u03c3"  # Greek
    "\u04ae\u04af"  # Cyrillic
    "\u0566\u057c"  # Armenian
    "\u05df"  # Hebrew
    "\u062b\u0679\u067e\u06ba\u06be\u06d0\u06d2"  # Arabic
    "\u0b88\u0b90\u0b9c\u0ba9\u0bb0\u0bbe\u0bc8"  # Tamil
    "\u0c20\u0c22\u0c25\u0c2d\u0c2e\u0c37\u0c39\u0c42"  # Telugu
    "\u0d19\u0d20\u0d30\u0d31\u0d3f-\u0d43"  # Malayalam
    "\u0e01-\u0e2e"  # Thai consonants
    "\u1100-\u11ff"  # the parts of Hangul syllables
    "\u571f\u58eb]"  # Han
)


def skeleton(text: str, *, keep: str = "") -> str:
    """`text` with each character, except those in `keep`, replaced by the one that stands for all its look-alikes."""
    prototypes = _prototypes()
    decomposed = unicodedata.normalize("NFKD", text)
    return unicodedata.normalize("NFD", "".join(c if c in keep else prototypes.get(c, c) for c in decomposed))


@cache
def _prototypes() -> dict[str, str]:
    # The library lists every pair both ways round, and puts direction marks around right-to-left characters.
    twins = {
        text.strip("\u200e"): [twin["c"].strip("\u200e") for twin in listed]
        for text, listed in load("confusables.json").items()
    }
    prototypes = {}
    for text, others in twins.items():
        if len(text) == 1 and not _TOLD_APART.match(text):
            # A prototype is paired with its whole group. In a group of two, either will do if it is always the same.
            prototypes[text] = min(text, *others, key=lambda each: (-len(twins[each]), -len(each), each))
    return prototypes
