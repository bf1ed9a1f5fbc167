"""The choices on the page "Learn by playing"."""

import secrets
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.forms.bear_game.fields import Card, deck_field, house_cards
from games.forms.keys import KeyField
from games.forms.quick_play import QuickPlayForm
from games.rules.bear_game.mixes import mixes_for, role_cards
from games.rules.bear_game.settings import Settings

ANY_ROLE = "random"


class LessonForm(QuickPlayForm):
    field_order = ["deck", "level", "advice"]

    deck = deck_field()
    advice = KeyField(label=_("Coach"), required=False, choices=[("on", _("With advice")), ("off", _("No advice"))])

    def house_cards(self) -> list[Card]:
        return house_cards()

    def game_settings(self) -> dict[str, Any]:
        chosen = {"deck": self.cleaned_data["deck"] or "classic", "advice": self.cleaned_data["advice"] != "off"}
        return super().game_settings() | chosen

    def lesson(self) -> str:
        if (asked := super().lesson()) != ANY_ROLE:
            return asked
        settings = Settings(**self.game_settings())
        mixes = mixes_for(settings, self.players_for(settings))
        return secrets.choice(sorted({role for mix in mixes for role in role_cards(mix)}))
