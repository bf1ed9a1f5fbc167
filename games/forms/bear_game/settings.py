import json
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.definitions.bear_game import DEFINITION
from games.forms.bear_game.fields import RolesField, deck_field
from games.forms.choices import Choice, Counter, Option
from games.forms.keys import KeyField
from games.forms.numbers import WholeNumberField
from games.forms.over_days import OVER_DAYS, PACE_FIELDS, OverDaysForm
from games.forms.settings import likely_players
from games.presenters.bear_game import casts
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.mixes import fewest_players, mixes_for, role_cards
from games.rules.bear_game.settings import MAX_BEARS, TIMER_BOUNDS, Settings

AS_TUNED = {"roles": (), "bears": None, "guru": True, "guru_knows": None, "third_night": False, "healer": True}
OPTIONAL = ("deck", "roles", "roles_shown", "secret_ballots", "learn_as", "advice")  # a program may leave these out


def _switch(label: Any, help_text: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _timer(name: str, label: Any, purpose: Any) -> WholeNumberField:
    low, high = TIMER_BOUNDS[name]
    bounds = format_lazy(_("{low} to {high} seconds."), low=low, high=high)
    return WholeNumberField(label=label, help_text=format_lazy("{} {}", purpose, bounds))


def _pace(label: Any, picture: str, note: Any, *seconds: int) -> Option:
    return Option(label, picture, {"pace": "live", **dict(zip(TIMER_BOUNDS, seconds, strict=True))}, note)


class BearGameForm(OverDaysForm):
    game = BearGame.key
    own_fields = ("roles", "roles_shown", "secret_ballots")
    sections = [
        (_("Roles"), ("deck", "bears", "guru", "guru_knows", "third_night", "healer", "ghosts_see_all")),
        (_("Build your own"), own_fields),
        (_("Narration"), ("narrator", "prompts", "narrator_timers", "learn_as", "advice")),
        (_("Pace"), PACE_FIELDS),
        (_("Timers"), tuple(TIMER_BOUNDS)),
    ]
    leading_choices = (
        Choice(
            _("Deck"),
            [
                Option(_(deck.title), deck.picture, {"deck": key}, _(deck.pitch), resets=AS_TUNED)
                for key, deck in casts.DECKS.items()
            ],
        ),
    )
    choices = (
        Choice(
            _("Pace"),
            [
                _pace(_("Quick"), "hare", _("1 minute to talk"), 15, 60, 20, 15, 15, 10),
                _pace(_("Normal"), "fox", _("2 minutes to talk"), *(getattr(Settings(), n) for n in TIMER_BOUNDS)),
                _pace(_("Relaxed"), "turtle", _("4 minutes to talk"), 45, 240, 60, 30, 30, 15),
                OVER_DAYS,
            ],
            has_dusk=True,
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
    days_need = {"narrator": "site", "learn_as": "off"}
    live_pace = "live"
    live_fields = (*TIMER_BOUNDS, "prompts", "narrator_timers")

    deck = deck_field(_("A cast for each size of table. Choosing one resets the roles and their numbers."))
    roles = RolesField(
        label=_("Add roles to the deck"),
        required=False,
        help_text=_("Each takes the place of a plain human or bear, and the Twins of two."),
    )
    roles_shown = _switch(_("Roles shown"), _("Whoever is out shows their card."))
    secret_ballots = _switch(_("Secret ballots"), _("Only the counts are shown, until the game is over."))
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
    learn_as = KeyField(
        label=_("Learn by playing"),
        required=False,
        choices=lambda: [("off", _("Off")), *DEFINITION.roles.items()],
        help_text=_("For one person among bots: play the role that you pick, untimed and with advice. It is practice."),
    )
    advice = _switch(_("Coach"), _("Gives advice at each step of “Learn by playing”."))
    pace = forms.ChoiceField(
        label=_("Pace"),
        required=False,
        choices=[("live", _("Live")), ("days", _("Over days"))],
        help_text=_("Over days is a house rule for friends who are never online together. The site narrates it."),
    )
    choosing_seconds = _timer("choosing_seconds", _("Looking at roles"), _("Before the first day."))
    discussion_seconds = _timer("discussion_seconds", _("Discussion"), _("Each day's talk."))
    vote_seconds = _timer("vote_seconds", _("Vote"), _("For casting ballots."))
    final_words_seconds = _timer("final_words_seconds", _("Final words"), _("For the player who is voted out."))
    bears_seconds = _timer("bears_seconds", _("The bears' step"), _("For choosing a victim at night."))
    healer_seconds = _timer("healer_seconds", _("The Healer's step"), _("For every night move but the bears'."))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["deck"].widget.attrs["data-also-sets"] = json.dumps(AS_TUNED)

    def chosen_with(self, edited: set[str]) -> set[str]:
        """A deck is saved with the cast that its page showed, whatever has been changed elsewhere."""
        return edited | AS_TUNED.keys() if "deck" in edited else edited

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        left_out = set() if self.from_page else self.fields.keys() - self.data.keys()
        data.update({name: self.stored[name] for name in OPTIONAL if name in left_out or data.get(name) == ""})
        if data.get("deck", self.stored["deck"]) != self.stored["deck"] and not self.is_followed:
            # No script has reset the cast, so all of it but what this post chooses is reset here.
            untouched = AS_TUNED.keys() - self.changed_data if self.from_page else AS_TUNED.keys() & left_out
            data.update({name: AS_TUNED[name] for name in untouched})
        data = super().clean()
        if "size" in data and data["size"] < (fewest := fewest_players(self.chosen_settings())):
            self.add_error("size", gettext("This cast needs at least %(fewest)d seats.") % {"fewest": fewest})
        return data

    def counters(self) -> list[Counter]:
        return [
            Counter("bears", _("Bears"), "role-bear", 1, MAX_BEARS, self.readouts()["bears"]),
            Counter("guru", _("Guru"), "role-guru"),
            Counter("healer", _("Healer"), "role-healer"),
        ]

    def readouts(self) -> dict[str, str]:
        settings = self.chosen_settings()
        return {"bears": self._usual_bears(replace(settings, bears=None)), "cast": self._cast(settings)}

    def _usual_bears(self, settings: Settings) -> str:
        """Surprise may deal one of several numbers."""
        counts = [mix.bears for mix in mixes_for(settings, likely_players(self.instance, settings))]
        return str(counts[0]) if min(counts) == max(counts) else f"{min(counts)}\N{EN DASH}{max(counts)}"

    def _cast(self, settings: Settings) -> str:
        """Blank if it is yet to be drawn, or cannot be played."""
        players = likely_players(self.instance, settings)
        if self.instance.rules.check_settings(settings, players) or len(mixes := mixes_for(settings, players)) > 1:
            return ""
        roles = casts.told(role_cards(mixes[0]))
        return gettext("For %(players)d players: %(roles)s.") % {"players": players, "roles": roles}

    def is_under_more(self, name: str) -> bool:
        """A lesson begins on its own page, so a table needs these settings only while it has one."""
        if name in ("learn_as", "advice"):
            return self.stored["learn_as"] != "off"
        return super().is_under_more(name)
