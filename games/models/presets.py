from django.conf import settings as site
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.lobby import game_choices
from games.rules.contract import FORMAT_VERSION

MAX_PRESETS = 50  # for each host
MAX_PRESET_NAME = 40


class SavedPreset(models.Model):
    """A host's own settings for one game, kept for their next tables."""

    owner = models.ForeignKey(site.AUTH_USER_MODEL, models.CASCADE, related_name="presets")
    name = models.CharField(_("name"), max_length=MAX_PRESET_NAME)
    game = models.CharField(_("game"), max_length=16, choices=game_choices)
    format = models.PositiveSmallIntegerField(default=FORMAT_VERSION, editable=False)
    settings = models.JSONField(default=dict)
    family = models.BooleanField(_("family table"), default=False)

    class Meta:
        verbose_name = _("preset")
        verbose_name_plural = _("presets")
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name
