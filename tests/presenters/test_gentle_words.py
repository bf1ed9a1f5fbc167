"""Whatever a family table can say is gentle, in every language."""

import re
from collections import Counter
from functools import cache

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from config.languages import FOLDER, SOURCE
from games.presenters.gentle_words import GENTLE_WORDS
from tests.support.harsh import harsh_words

MARKUP = re.compile(r"%\(\w+\)[sd]|%%|</?\w+[^>]*>")

AT_NO_TABLE = {
    "The bear ate this page",
    # The daily case
    "Killed",
    "Bears kill only humans.",
    "Status report: %(count)d bear is alive.",
    "The game is not over: at least one bear and two humans are alive.",
    "%(name)s was killed in night %(day)d, and bears kill only humans.",
}
ONLY_FOOD = {"If %(name)s is a bear, I will eat my hat!", "Who ate all my porridge? Was it you, %(name)s?"}


@cache
def messages(language):
    """Each message's forms in a language, by its context and its English."""
    entries = polib.mofile(FOLDER / to_locale("es" if language == SOURCE else language) / "LC_MESSAGES/django.mo")
    if language == SOURCE:
        return {(each.msgctxt, each.msgid): [each.msgid, *filter(None, [each.msgid_plural])] for each in entries}
    return {(each.msgctxt, each.msgid): list(each.msgstr_plural.values()) or [each.msgstr] for each in entries}


def forms(gentle):
    return [gentle] if isinstance(gentle, str) else list(gentle)


def test_each_gentle_message_stands_in_for_one_of_the_source_with_its_placeholders():
    source = messages(SOURCE)
    assert [harsh for harsh in GENTLE_WORDS if (None, harsh) not in source] == []
    for harsh, gentle in GENTLE_WORDS.items():
        assert source.get((None, forms(gentle)[0])) == forms(gentle)
        assert [Counter(MARKUP.findall(form)) for form in forms(gentle)] == [
            Counter(MARKUP.findall(form)) for form in source[None, harsh]
        ], harsh


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_harsh_message_has_a_gentle_form(language):
    excused = {*GENTLE_WORDS, *AT_NO_TABLE, *ONLY_FOOD}
    harsh = {key: found for key, said in messages(language).items() if (found := harsh_words(" ".join(said), language))}
    assert (None, "%(name)s was killed.") in harsh and (None, "The bear eats %(names)s!") in harsh
    assert {text: found for (context, text), found in harsh.items() if context or text not in excused} == {}


def test_no_exception_outlives_its_message():
    assert {text for text in AT_NO_TABLE | ONLY_FOOD if (None, text) not in messages(SOURCE)} == set()
