from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.forms.choices import Choice, Option
from games.forms.numbers import WholeNumberField
from games.forms.over_days import DUSK_FIELDS, OVER_DAYS, OverDaysForm
from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.settings import CLASSIC_START, Pace, Preset, as_played

HOUSE_RULES = {"energy_cap": None, "start": CLASSIC_START}  # as in the Classic rules


class BearRushForm(OverDaysForm):
    game = BearRush.key
    sections = [
        (_("The race"), ("end_line", "preset", "energy_cap", "start")),
        (_("Turns"), ("pace", *DUSK_FIELDS, "turn_seconds", "round_seconds", "dice_limit", "show_risk")),
    ]
    choices = (
        Choice(
            _("Rules"),
            [
                Option(_("Classic"), "bear-charging", {"preset": Preset.CLASSIC}, _("The hard test")),
                Option(_("Fair chase"), "bear-calm", {"preset": Preset.FAIR}, _("An escape is likely")),
                Option(_("Stampede"), "flag", {"preset": Preset.STAMPEDE}, _("Outguess the crowd")),
            ],
        ),
        Choice(
            _("Pace"),
            [
                Option(_("In turns"), "turtle", {"pace": Pace.TURNS}),
                Option(_("Together"), "hare", {"pace": Pace.TOGETHER}),
                OVER_DAYS._replace(note=_("A Stampede")),
            ],
            has_dusk=True,
        ),
    )
    plain_fields = ("end_line",)
    settled_fields = tuple(HOUSE_RULES)
    days_need = {"preset": Preset.STAMPEDE.value}
    live_pace = Pace.TOGETHER.value
    live_fields = ("turn_seconds", "round_seconds")

    end_line = WholeNumberField(label=_("End line"), help_text=_("The square to reach, from 300 to 10,000."))
    preset = forms.ChoiceField(
        label=_("Rules"),
        choices=[
            (Preset.CLASSIC.value, _("Classic")),
            (Preset.FAIR.value, _("Fair chase")),
            (Preset.STAMPEDE.value, _("Stampede")),
            (Preset.CUSTOM.value, _("My own house rules")),
        ],
        help_text=_(
            "Fair chase sets the cap and the start for the number of players, so that someone usually escapes. "
            "Stampede is a short race of guessing, for 3 or more."
        ),
    )
    energy_cap = WholeNumberField(
        label=_("Cap on the bear's energy"),
        required=False,
        help_text=_("Empty is no cap. Changing it makes the rules your own."),
    )
    start = WholeNumberField(
        label=_("Starting square"), help_text=_("From 30 to half the end line. Changing it makes the rules your own.")
    )
    pace = forms.ChoiceField(
        label=_("Pace"),
        required=False,
        choices=[
            (Pace.TURNS.value, _("In turns")),
            (Pace.TOGETHER.value, _("Together")),
            (Pace.DAYS.value, _("Over days")),
        ],
        help_text=_(
            "Together, everyone chooses at once. The odds stay the same. "
            "A Stampede is never in turns, and is the only race that can be played over days."
        ),
    )
    turn_seconds = WholeNumberField(
        label=_("Seconds for a turn"),
        required=False,
        help_text=_("When they run out, the die is rolled for the player. Leave it empty for no timer."),
    )
    round_seconds = WholeNumberField(
        label=_("Seconds for a round together"),
        required=False,
        help_text=_("The round ends sooner once all have chosen. Leave it empty for no timer."),
    )
    dice_limit = WholeNumberField(
        label=_("Custom dice for each player"),
        required=False,
        help_text=_("The most that one player may use in a race. 0 forbids them; empty is no limit."),
    )
    show_risk = forms.BooleanField(
        label=_("Show the risk of being eaten"),
        required=False,
        help_text=_("Each player sees their chance of being caught if they roll and if they draw."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in HOUSE_RULES:
            self.brings(name, {"preset": Preset.CUSTOM.value})

    def chosen_with(self, edited: set[str]) -> set[str]:
        """Whoever makes the rules their own starts from the cap and the start that they see."""
        if "preset" in edited:
            return edited | HOUSE_RULES.keys()
        if not edited & HOUSE_RULES.keys():
            return edited
        if self.data.get("preset") != Preset.CUSTOM:  # with its script, the page itself filled them in
            return edited - HOUSE_RULES.keys() if self.is_followed else edited | HOUSE_RULES.keys()
        return edited if self.initial["preset"] == Preset.CUSTOM else edited | {"preset", *HOUSE_RULES}

    def values_in_force(self) -> dict[str, Any]:
        settings = self.chosen_settings()
        if settings.preset == Preset.CUSTOM:
            return {}
        return super().values_in_force() | ({"pace": as_played(settings).pace.value} if settings.is_stampede else {})

    def clean(self) -> dict[str, object]:
        data = self.cleaned_data
        self.keep_pace_if_left_out()
        if "round_seconds" not in self.data:  # a program may leave it out
            data["round_seconds"] = self.stored["round_seconds"]
        # A cap or a start counts only under house rules, and must never be ignored without a word.
        if data.get("preset") in (Preset.CLASSIC, Preset.FAIR, Preset.STAMPEDE):
            typed = self._typed_by_hand()
            if "preset" not in self.changed_data and any(data[name] != self.values_in_force()[name] for name in typed):
                data["preset"] = Preset.CUSTOM.value
                return super().clean()
            for name, usual in HOUSE_RULES.items():
                if name in typed and "preset" in self.changed_data and data[name] != usual:
                    self.add_error(name, _("This counts only with “My own house rules”."))
                elif name in data or self.is_followed:
                    self.errors.pop(name, None)
                    data[name] = usual
        return super().clean()

    def _typed_by_hand(self) -> list[str]:
        """The house rules that were changed, unless the page's script has seen to the preset."""
        if self.is_followed:
            return []
        data = self.cleaned_data
        changed = [name for name in HOUSE_RULES if name in self.changed_data and name in data]
        # A program may repeat what is stored, which under Fair chase is not what the form shows.
        return [name for name in changed if self.from_page or data[name] != self.stored[name]]
