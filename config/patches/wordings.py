"""Other wordings of a language, under private-use tags: de-x-gentle is German, with some messages put another way.

Why: Django has one catalogue for each language, and takes a tag that it does not know for a language of its own.
A wording's tag is what `get_language()` gives, so that whatever is kept by language is kept by wording too.
"""

from collections import defaultdict
from collections.abc import Mapping
from gettext import NullTranslations
from typing import Any

from django.http import HttpRequest
from django.template import Context, context_processors
from django.templatetags.i18n import GetCurrentLanguageNode
from django.utils import formats
from django.utils.translation import get_language, trans_real

PRIVATE_USE = "-x-"

# From a message of the source to the one that stands in for it. A plural goes from its singular to both forms.
Rewording = Mapping[str, str | tuple[str, str]]

_rewordings: defaultdict[str, dict[str, Any]] = defaultdict(dict)
_catalogue_of, _formats_of = trans_real.translation, formats.get_format_modules


class Reworded(NullTranslations):
    def __init__(self, tag: str) -> None:
        super().__init__()
        language, _, wording = tag.partition(PRIVATE_USE)
        self._tag, self._catalogue, self._instead = tag, _catalogue_of(language), _rewordings[wording]

    def to_language(self) -> str:
        return self._tag

    def gettext(self, message: str) -> str:
        return self._catalogue.gettext(self._instead.get(message, message))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        singular, plural = self._instead.get(msgid1, (msgid1, msgid2))
        return self._catalogue.ngettext(singular, plural, n)


def language_of(tag: str) -> str:
    return tag.partition(PRIVATE_USE)[0]


def reword(wording: str, messages: Rewording) -> None:
    """Add to a wording, in every language."""
    _rewordings[wording].update(messages)
    _patch()


def i18n(request: HttpRequest) -> dict[str, Any]:
    """Django's context processor, naming the language alone."""
    return context_processors.i18n(request) | {"LANGUAGE_CODE": _current_language()}


def _current_language() -> str | None:
    tag = get_language()
    return tag and language_of(tag)


def _translation(language: str) -> NullTranslations:
    return Reworded(language) if PRIVATE_USE in language else _catalogue_of(language)


def _format_modules(lang: str | None = None) -> Any:
    return _formats_of(language_of(lang) if lang else _current_language())


def _name_the_language(self: GetCurrentLanguageNode, context: Context) -> str:
    context[self.variable] = _current_language()
    return ""


def _patch() -> None:
    trans_real.translation = _translation  # type: ignore[assignment]
    formats.get_format_modules = _format_modules
    GetCurrentLanguageNode.render = _name_the_language  # type: ignore[method-assign]
