"""A table's options and its game's settings. The lobby and the host admin both use these forms."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts.edits import EditsMixin
from accounts.limits import LimitReached
from games.forms.calls import CallLinkField, on_call_field
from games.forms.choices import Choice, Counter, Option
from games.forms.family import family_field
from games.forms.numbers import WholeNumberField
from games.models import Lobby
from games.presenters.refusals import refusal_text
from games.registry import settle_settings
from games.rules.contract import Refusal
from games.services.lobby import family_tables, hosting

TABLE_OPTIONS = ("size", "family", "is_public", "living_room", "on_call", "call_link")
USUAL_PLAYERS = 4  # for a preset, or a table not yet opened
WHERE = Choice(
    _("Where you play"),
    [
        Option(_("Each on their own screen"), "phones", {"living_room": False}),
        Option(_("In a room with a TV"), "television", {"living_room": True}),
    ],
)


def likely_players(lobby: Lobby, settings: Any) -> int:
    return max(lobby.seated or USUAL_PLAYERS, lobby.rules.fewest_players(settings))


def _settled(lobby: Lobby, settings: Any) -> dict[str, Any]:
    """As a match would start with them now."""
    return msgspec.to_builtins(settle_settings(lobby.game, settings, likely_players(lobby, settings)))


def _stored(lobby: Lobby) -> dict[str, Any]:
    return msgspec.to_builtins(lobby.game_settings()) | {name: getattr(lobby, name) for name in TABLE_OPTIONS}


class SettingsForm(EditsMixin, forms.ModelForm):
    """Subclasses add one field for each of their game's settings, under the setting's name.

    Where one field decides another, static/js/settings.js shows that on the page before anything is saved.
    """

    game: ClassVar[str]
    sections: ClassVar[list[tuple[Any, tuple[str, ...]]]]  # headings, with their fields' names
    leading_choices: ClassVar[Sequence[Choice]] = ()  # what the lobby shows first, above the counters
    own_fields: ClassVar[tuple[str, ...]] = ()  # below the counters, behind "Build your own"
    choices: ClassVar[Sequence[Choice]] = ()  # what it shows next
    plain_fields: ClassVar[tuple[str, ...]] = ()  # shown with them
    living_room_defaults: ClassVar[Mapping[str, Any]] = {}  # come with switching living room mode on
    settled_fields: ClassVar[tuple[str, ...]] = ()  # may follow from the other settings and the number of players

    size = WholeNumberField(label=_("Seats"), help_text=_("The most players that this table takes, up to 24."))
    family = family_field()
    is_public = forms.BooleanField(
        label=_("Public table"),
        required=False,
        help_text=_("Listed on the home page for anyone to join, and its matches are open to all."),
    )
    living_room = forms.BooleanField(
        label=_("Living room mode"),
        required=False,
        help_text=_("Everyone watches one shared screen and plays on their phone."),
    )
    on_call = on_call_field()
    call_link = CallLinkField()

    class Meta:
        model = Lobby
        fields = ()  # a service does the saving, under the table's lock

    def __init__(self, *args: Any, instance: Lobby | None = None, rules_only: bool = False, **kwargs: Any) -> None:
        """`rules_only` leaves out the table's options, as a preset does, but for `family`."""
        lobby = instance or Lobby(game=self.game)
        self.stored = _stored(lobby)
        initial = self.stored | _settled(lobby, lobby.game_settings()) | (kwargs.pop("initial", None) or {})
        super().__init__(*args, **kwargs, instance=lobby, initial=initial)
        if self.living_room_defaults:
            self.brings("living_room", self.living_room_defaults)
        self.brings("call_link", {"on_call": True})
        if rules_only:
            left_out = set(TABLE_OPTIONS) - {"family"}
            self.fields = {name: field for name, field in self.fields.items() if name not in left_out}
        else:
            self.brings("family", {"is_public": False})

    @property
    def is_followed(self) -> bool:
        """Whether the page's script has shown what follows from each edit."""
        return bool(self.data.get("followed"))

    def brings(self, name: str, values: Mapping[str, Any]) -> None:
        """Have the page set other fields to `values` when this one is ticked or typed in."""
        self.fields[name].widget.attrs["data-brings"] = json.dumps(dict(values))

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        # A page posts the boxes as its reader saw them.
        if not self.from_page and data.get("living_room") and not self.instance.living_room:
            data.update(
                {name: value for name, value in self.living_room_defaults.items() if name not in self.changed_data}
            )
        lobby = self.instance
        if not self.from_page and "family" not in self.data:  # a program that has not heard of it must not undo it
            data["family"] = lobby.family
        problems = lobby.rules.check_settings(self.chosen_settings(), None)
        if self.data.get("for_game", self.game) != self.game:
            message = gettext_noop("The table has changed game since this form was opened, so nothing was saved.")
            problems.append(Refusal("other_game", message))
        if "size" in data:
            problems += hosting.check_size(lobby, data["size"])
        if data.get("family"):
            new = {name: data.get(name) for name in ("is_public", "call_link") if data.get(name) != self.stored[name]}
            problems += family_tables.check_options(**new)
        for problem in problems:
            self.add_refusal(problem)
        return data

    def add_refusal(self, refusal: Refusal | LimitReached) -> None:
        field = getattr(refusal, "field", None)
        if field not in self.errors:  # a field that could not be read was checked at its old value
            self.add_error(field if field in self.fields else None, refusal_text(refusal))

    def chosen_settings(self) -> Any:
        """The table's settings with the form's readable choices laid over them."""
        lobby = self.instance
        return lobby.rules.load_settings({**lobby.settings, **(self.game_settings() if self.is_bound else {})})

    def values_in_force(self) -> dict[str, Any]:
        """What the chosen settings make of `settled_fields`."""
        settled = _settled(self.instance, self.chosen_settings())
        return {name: settled[name] for name in self.settled_fields}

    def table_options(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in TABLE_OPTIONS}

    def game_settings(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name in self.instance.rules.settings_type.__struct_fields__
        }

    def edits(self) -> dict[str, Any]:
        """What was edited, and what follows from it."""
        return {name: value for name, value in self.cleaned_data.items() if value != self.stored[name]}

    def edited_options(self) -> dict[str, Any]:
        return {name: value for name, value in self.edits().items() if name in TABLE_OPTIONS}

    def apply(self, user_id: int) -> bool:
        """Save valid edits to the table. If it refuses them after all, the form says why."""
        settings = {name: value for name, value in self.edits().items() if name not in TABLE_OPTIONS}
        try:
            hosting.configure(self.instance.code, user_id, settings, **self.edited_options())
        except Refusal as refusal:
            self.add_refusal(refusal)
            return False
        return True

    def bound_sections(self) -> list[tuple[Any, list[forms.BoundField]]]:
        return [
            (title, fields)
            for title, names in self.all_sections()
            if (fields := [self[name] for name in names if name in self.fields])
        ]

    def counters(self) -> list[Counter]:
        return []

    def readouts(self) -> dict[str, str]:
        """Texts that follow from the chosen settings, by name. The page asks for them again after each edit."""
        return {}

    def shown_under_own(self) -> list[forms.BoundField]:
        return [self[name] for name in self.own_fields]

    @property
    def opens_own(self) -> bool:
        return any(field.value() or field.errors for field in self.shown_under_own())

    def all_choices(self) -> list[Choice]:
        return [*self.choices, WHERE]

    def shown_first(self) -> list[forms.BoundField]:
        return [self[name] for name in (*self.plain_fields, "family")]

    def shown_under_more(self) -> list[tuple[Any, list[forms.BoundField]]]:
        return [
            (title, shown)
            for title, fields in self.bound_sections()
            if (shown := [field for field in fields if self.is_under_more(field.name)])
        ]

    def is_under_more(self, name: str) -> bool:
        return name not in (*self.plain_fields, *self.own_fields, "family")

    @property
    def opens_more(self) -> bool:
        return not self.choices or any(name in self.fields and self.is_under_more(name) for name in self.errors)

    @classmethod
    def all_sections(cls) -> list[tuple[Any, tuple[str, ...]]]:
        return [*cls.sections, (_("The table"), TABLE_OPTIONS)]
