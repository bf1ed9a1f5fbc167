from django import forms
from django.utils.translation import gettext_lazy as _

from games.forms.settings import SettingsForm
from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.settings import CLASSIC_START, Preset

HOUSE_RULES = {"energy_cap": None, "start": CLASSIC_START}  # as in the Classic rules


class BearRushForm(SettingsForm):
    game = BearRush.key
    sections = [
        (_("The race"), ("end_line", "preset", "energy_cap", "start")),
        (_("Turns"), ("turn_seconds", "dice_limit", "show_risk")),
    ]

    end_line = forms.IntegerField(label=_("End line"), help_text=_("The square to reach, from 300 to 10,000."))
    preset = forms.ChoiceField(
        label=_("Rules"),
        choices=[
            (Preset.CLASSIC.value, _("Classic")),
            (Preset.FAIR.value, _("Fair chase")),
            (Preset.CUSTOM.value, _("My own house rules")),
        ],
        help_text=_("Fair chase caps the bear's energy and lengthens the head start, so that someone usually escapes."),
    )
    energy_cap = forms.IntegerField(
        label=_("Cap on the bear's energy"),
        required=False,
        help_text=_("A house rule of your own. Leave it empty for no cap."),
    )
    start = forms.IntegerField(
        label=_("Starting square"), help_text=_("A house rule of your own, from 30 to half the end line.")
    )
    turn_seconds = forms.IntegerField(
        label=_("Seconds for a turn"),
        required=False,
        help_text=_("When they run out, the die is rolled for the player. Leave it empty for no timer."),
    )
    dice_limit = forms.IntegerField(
        label=_("Custom dice for each player"),
        required=False,
        help_text=_("The most that one player may use in a race. 0 forbids them; empty is no limit."),
    )
    show_risk = forms.BooleanField(
        label=_("Show the risk of being eaten"),
        required=False,
        help_text=_("Each player sees their chance of being caught if they roll and if they draw."),
    )

    def clean(self) -> dict[str, object]:
        data = self.cleaned_data
        # A cap or a start counts only under house rules, and must never be ignored without a word.
        if HOUSE_RULES.keys() & set(self.changed_data) and "preset" not in self.changed_data:
            data["preset"] = Preset.CUSTOM.value
        elif data.get("preset") in (Preset.CLASSIC, Preset.FAIR):
            for name, usual in HOUSE_RULES.items():
                if name in self.changed_data and data.get(name, usual) != usual:
                    self.add_error(name, _("This counts only with “My own house rules”."))
                elif name in data:
                    data[name] = usual
        return super().clean()
