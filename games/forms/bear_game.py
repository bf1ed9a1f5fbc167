from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.definitions.bear_game import DEFINITION
from games.forms.choices import Choice, Counter, Option
from games.forms.numbers import WholeNumberField
from games.forms.settings import SettingsForm, likely_players
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.mixes import mix_for
from games.rules.bear_game.settings import MAX_BEARS, TIMER_BOUNDS, Settings


def _switch(label: Any, help_text: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _timer(name: str, label: Any, purpose: Any) -> WholeNumberField:
    low, high = TIMER_BOUNDS[name]
    bounds = format_lazy(_("{low} to {high} seconds."), low=low, high=high)
    return WholeNumberField(label=label, help_text=format_lazy("{} {}", purpose, bounds))


def _pace(label: Any, picture: str, note: Any, *seconds: int) -> Option:
    return Option(label, picture, dict(zip(TIMER_BOUNDS, seconds, strict=True)), note)


class BearGameForm(SettingsForm):
    game = BearGame.key
    sections = [
        (_("Roles"), ("bears", "guru", "guru_knows", "third_night", "healer", "ghosts_see_all")),
        (_("Narration"), ("narrator", "prompts", "narrator_timers", "learn_as")),
        (_("Timers"), tuple(TIMER_BOUNDS)),
    ]
    choices = (
        Choice(
            _("Pace"),
            [
                _pace(_("Quick"), "hare", _("1 minute to talk"), 15, 60, 20, 15, 15, 10),
                _pace(_("Normal"), "fox", _("2 minutes to talk"), *(getattr(Settings(), n) for n in TIMER_BOUNDS)),
                _pace(_("Relaxed"), "turtle", _("4 minutes to talk"), 45, 240, 60, 30, 30, 15),
            ],
        ),
        Choice(
            _("Narrator"),
            [
                Option(_("The site"), "bot", {"narrator": "site"}),
                Option(_("A person"), "owl", {"narrator": "person"}),
            ],
        ),
    )
    living_room_defaults = {"prompts": False, "ghosts_see_all": False}

    bears = WholeNumberField(
        label=_("Bears"), required=False, help_text=_("Leave it empty for the best number for the table's size.")
    )
    guru = _switch(_("Guru"), _("A human who knows a bear from the start."))
    guru_knows = WholeNumberField(
        label=_("Bears the Guru knows"),
        required=False,
        help_text=_("More helps the humans. Leave it empty for the usual number."),
    )
    third_night = _switch(_("Third-night bear"), _("A living Guru learns one more bear in the third night."))
    healer = _switch(_("Healer"), _("A human who protects one player each night."))
    ghosts_see_all = _switch(_("Ghosts see everything"), _("Players who are out may see all roles and night moves."))
    narrator = forms.ChoiceField(
        label=_("Narrator"),
        choices=[("site", _("The site")), ("person", _("A person"))],
        help_text=_("A person has no role and no vote, and can seat players who have no device."),
    )
    prompts = _switch(_("Prompt a silent table"), _("The site points at someone when nobody writes. Never on a call."))
    narrator_timers = _switch(_("Timers when a person narrates"), _("Without them, the narrator moves the game on."))
    learn_as = forms.ChoiceField(
        label=_("Learn by playing"),
        required=False,
        choices=[("off", _("Off")), *DEFINITION.roles.items()],
        help_text=_("For one person among bots: play the role that you pick, untimed and with advice. It is practice."),
    )
    choosing_seconds = _timer("choosing_seconds", _("Looking at roles"), _("Before the first day."))
    discussion_seconds = _timer("discussion_seconds", _("Discussion"), _("Each day's talk."))
    vote_seconds = _timer("vote_seconds", _("Vote"), _("For casting ballots."))
    final_words_seconds = _timer("final_words_seconds", _("Final words"), _("For the player who is voted out."))
    bears_seconds = _timer("bears_seconds", _("The bears' step"), _("For choosing a victim at night."))
    healer_seconds = _timer("healer_seconds", _("The Healer's step"), _("For choosing whom to protect."))

    def counters(self) -> list[Counter]:
        usual = mix_for(Settings(), likely_players(self.instance)).bears
        return [
            Counter("bears", _("Bears"), "role-bear", 1, MAX_BEARS, usual),
            Counter("guru", _("Guru"), "role-guru"),
            Counter("healer", _("Healer"), "role-healer"),
        ]

    def is_under_more(self, name: str) -> bool:
        """A lesson begins on its own page, so a table needs this setting only to end one."""
        return name != "learn_as" or self.stored["learn_as"] != "off"

    def clean_learn_as(self) -> str:
        """A post may leave it out."""
        return self.cleaned_data["learn_as"] or self.stored["learn_as"]
