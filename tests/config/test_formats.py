from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils import translation
from django.utils.safestring import SafeString

from config.formats import (
    at_time,
    colon,
    full_day,
    html_listing,
    listing,
    number,
    passage,
    percentage,
    short_day,
    weekday,
)
from config.languages import OFFERED

EVENING = datetime(2030, 3, 22, 20, tzinfo=ZoneInfo("Europe/Berlin"))


@pytest.mark.parametrize(
    ("language", "names", "brief", "figures", "deadline"),
    [
        ("en", "A, B and C", "A, B, C", "12,345 0.4% 46%", "Friday, 8:00\u202fpm CET"),
        ("de", "A, B und C", "A, B, C", "12.345 0,4\xa0% 46\xa0%", "Freitag, 20:00 CET"),
        ("zh-hans", "A、B和C", "A、B、C", "12,345 0.4% 46%", "星期五 20:00 CET"),
    ],
)
def test_lists_numbers_and_times_follow_the_language(language, names, brief, figures, deadline):
    with translation.override(language):
        assert (listing("ABC"), listing("ABC", brief=True)) == (names, brief)
        assert " ".join([number(12345), percentage(0.0041, decimals=1), percentage(0.456)]) == figures
        assert at_time(weekday, EVENING) == deadline


@pytest.mark.parametrize("language", OFFERED)
def test_every_language_has_its_formats(language):
    with translation.override(language):
        for names in ("", "A", "AB", "ABCDE"):
            for brief in (False, True):
                assert [letter for letter in listing(names, brief=brief) if letter.isupper()] == list(names)
        assert "22" in short_day(EVENING) and "2030" in at_time(full_day, EVENING)


def test_a_list_in_html_escapes_only_what_is_text():
    assert html_listing(["<i>{0}", SafeString("<b>Ben</b>")]) == "&lt;i&gt;{0} and <b>Ben</b>"


@pytest.mark.parametrize(("language", "written"), [("en", "A: B C"), ("ar", "A: B C"), ("zh-hans", "A\uff1aBC")])
def test_labels_and_sentences_are_spaced_as_the_language_does(language, written):
    with translation.override(language):
        assert "A" + colon() + passage("B", "C") == written
