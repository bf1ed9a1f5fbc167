"""What a player may choose for a game against bots. A post may leave out any of it."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.bots.contract import Level
from games.definitions.contract import GameDefinition
from games.forms.keys import KeyField, read_key
from games.rules.contract import Refusal


class QuickPlayForm(forms.Form):
    level = KeyField(
        label=_("Bots"), required=False, choices=[(Level.HARD.value, _("Hard")), (Level.EASY.value, _("Easy"))]
    )

    def __init__(self, game: GameDefinition, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game = game

    def check(self) -> None:
        """Raises Refusal for a choice that is not on offer. Call it before the methods below."""
        for field in self:
            if field.errors:
                raise Refusal("bad_choice", "%(label)s: %(problem)s", label=field.label, problem=field.errors[0])

    def bot_level(self) -> str:
        return self.cleaned_data["level"] or Level.HARD

    def lesson(self) -> str:
        return read_key(self.data.get("lesson", ""))

    def game_settings(self) -> dict[str, Any]:
        settings = dict(self.game.quick_play.settings)
        if self.data.get("preset") and "preset" in self.game.rules.settings_type.__struct_fields__:
            settings["preset"] = self.data["preset"]
        return settings

    def players_for(self, settings: Any) -> int:
        """The usual number, or the next that these settings can be played by."""
        rules, usual = self.game.rules, self.game.quick_play.bots + 1
        sizes = range(usual, rules.max_players + 1)
        return next((players for players in sizes if not rules.check_settings(settings, players)), usual)
