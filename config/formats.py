"""Lists, numbers and dates as the active language writes them."""

from collections.abc import Callable, Iterable
from datetime import date, datetime
from functools import cache, reduce

from babel import Locale, dates, lists, numbers
from django.utils import timezone
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from config.languages import SOURCE, active_language

WORLD_ENGLISH = "en-001"  # as the site is written: "Ann, Ben and Cy", and "31 December"


def listing(items: Iterable[str], *, brief: bool = False) -> str:
    """For example, "Ann, Ben and Cy". A brief one joins its last item as it does the others."""
    listed = list(items)
    if brief and listed:
        return reduce(_locale().list_patterns["standard"]["middle"].format, listed)
    return lists.format_list(listed, locale=_locale())


def html_listing(items: Iterable[str], *, brief: bool = False) -> SafeString:
    """Escapes whatever is not already HTML."""
    return SafeString(listing(map(conditional_escape, items), brief=brief))


def passage(*sentences: str) -> str:
    """Chinese puts no space between sentences, as its full stop is wide enough."""
    return ("" if _locale().language == "zh" else " ").join(sentences)


def colon() -> str:
    return pgettext("between a label and its text", ": ")


def number(value: int) -> str:
    return numbers.format_decimal(value, locale=_locale())


def percentage(share: float, decimals: int = 0) -> str:
    return numbers.format_percent(round(share, 2 + decimals), locale=_locale(), decimal_quantization=False)


def short_day(when: date) -> str:
    """For example, "Thu 31"."""
    return dates.format_skeleton("Ed", when, locale=_locale())


def full_day(when: date) -> str:
    """With its weekday."""
    return dates.format_date(when, "full", _locale())


def weekday(when: date) -> str:
    return dates.format_date(when, "EEEE", _locale())


def ago(moment: datetime) -> str:
    return dates.format_timedelta(moment - timezone.now(), add_direction=True, locale=_locale())


def at_time(day: Callable[[date], str], moment: datetime) -> str:
    """With the zone's name, for a reader who has travelled since they gave it."""
    zone = moment.tzname() or ""
    time = f"{dates.format_time(moment, 'short', locale=_locale())} {zone if zone.isalpha() else f'UTC{zone}'}"
    return str(dates.get_datetime_format("short", _locale())).format(time, day(moment))


def _locale() -> Locale:
    return _parsed(active_language().code)


@cache
def _parsed(code: str) -> Locale:
    return Locale.parse(WORLD_ENGLISH if code == SOURCE else code, sep="-")
