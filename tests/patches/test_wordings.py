from datetime import datetime

import pytest
from django.conf import settings
from django.template import RequestContext, Template
from django.utils import formats, translation
from django.utils.translation import gettext, ngettext, pgettext

from config.patches.wordings import reword

each_language = pytest.mark.parametrize("language", dict(settings.LANGUAGES))
COUNTS = (0, 1, 2, 3, 11, 100)  # one for each of Arabic's forms
BEARS, HUMANS = ("%(count)d bear", "%(count)d bears"), ("%(count)d human", "%(count)d humans")


@pytest.fixture(autouse=True)
def wording():
    reword("swapped", {"Owl": "Fox", BEARS[0]: HUMANS})


@each_language
def test_a_wording_translates_the_message_that_stands_in(language):
    with translation.override(language):
        expected = gettext("Fox"), [ngettext(*HUMANS, count) for count in COUNTS]
    with translation.override(f"{language}-x-swapped"):
        with translation.override("es"):
            assert gettext("Owl") == "Búho"
        assert translation.get_language() == f"{language}-x-swapped"
        assert (gettext("Owl"), [ngettext(*BEARS, count) for count in COUNTS]) == expected


@each_language
def test_all_else_is_the_languages_own(language, rf):
    page = Template("{% load i18n %}{{ LANGUAGE_CODE }} {% get_current_language as code %}{{ code }} {{ when }}")

    def shown():
        return (
            page.render(RequestContext(rf.get("/"), {"when": datetime(2030, 3, 1, 20, 5)})),
            [formats.get_format(name) for name in sorted(formats.FORMAT_SETTINGS)],
            translation.get_language_bidi(),
            (gettext("Hare"), gettext("This field is required."), pgettext("a button", "Suspect")),
            [ngettext(*HUMANS, count) for count in COUNTS],
        )

    with translation.override(language):
        expected = shown()
    assert expected[0].startswith(f"{language} {language} ")
    with translation.override(f"{language}-x-swapped"):
        assert shown() == expected
