"""The words that a family table never says, from each language's harsh.txt."""

import re
from functools import cache

from django.utils.translation import to_locale

from config.languages import FOLDER

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")


@cache
def _pattern(language):
    lines = (FOLDER / to_locale(language) / "harsh.txt").read_text("utf-8").splitlines()
    return re.compile("|".join(line for line in lines if line and not line.startswith("#")), re.IGNORECASE)


def harsh_words(text, language):
    return {found[0] for found in _pattern(language).finditer(PLACEHOLDER.sub("…", text))}
