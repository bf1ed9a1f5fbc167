"""What every game says of being played over days."""

from django.utils.html import format_html
from django.utils.translation import gettext

from games.presenters.scene import sentence
from games.rules.contract import Dusk


def described(dusk: Dusk) -> list[str]:
    """For a summary of settings. static/js/dusk-time.js puts the hour in the reader's own time."""
    place = dusk.dusk_zone.rpartition("/")[2].replace("_", " ")
    markup = '<span data-dusk-hour="{0}" data-dusk-zone="{1}">{0}:00 ({2})</span>'
    wording = gettext("Dusk at %(time)s") if dusk.dusk_every == 1 else gettext("Dusk at %(time)s every second day")
    time = format_html(markup, dusk.dusk_hour, dusk.dusk_zone, place)
    return [gettext("House rule: over days"), sentence(wording, time=time)]
