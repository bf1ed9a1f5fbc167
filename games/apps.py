from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from config.gentle import GENTLE
from config.patches.wordings import reword
from games.presenters.gentle_words import GENTLE_WORDS


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        import_module("games.receivers")
        reword(GENTLE, GENTLE_WORDS)
