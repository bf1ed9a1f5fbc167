import re
from pathlib import Path

import polib
from django.utils.translation import to_locale

ROOT = Path(__file__).parents[2]
MARKUP = re.compile(r"%\(\w+\)[sd]|%%|\{\w+\}|</?\w+[^>]*>")


def catalogue(language, root=ROOT):
    return polib.pofile(root / f"config/locale/{to_locale(language)}/LC_MESSAGES/django.po")


def forms(entry):
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
