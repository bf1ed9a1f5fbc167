"""A table's options and its game's settings. The lobby and the host admin both use these forms."""

from collections.abc import Mapping
from typing import Any, ClassVar

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.limits import LimitReached
from games.models import Lobby
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.services import hosting

TABLE_OPTIONS = ("size", "is_public", "living_room")


class SettingsForm(forms.ModelForm):
    """Subclasses add one field for each of their game's settings, under the setting's name."""

    game: ClassVar[str]
    sections: ClassVar[list[tuple[Any, tuple[str, ...]]]]  # headings, with their fields' names
    living_room_defaults: ClassVar[Mapping[str, Any]] = {}  # take effect when living room mode is switched on

    size = forms.IntegerField(label=_("Seats"), help_text=_("The most players that this table takes, up to 24."))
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

    class Meta:
        model = Lobby
        fields = ()  # a service does the saving, under the table's lock

    def __init__(self, *args: Any, rules_only: bool = False, **kwargs: Any) -> None:
        """`rules_only` leaves out the table's options, as a preset does."""
        super().__init__(*args, **kwargs)
        if rules_only:
            self.fields = {name: field for name, field in self.fields.items() if name not in TABLE_OPTIONS}
        lobby = self.instance
        current = {name: getattr(lobby, name) for name in TABLE_OPTIONS}
        self.initial = msgspec.to_builtins(lobby.game_settings()) | current | self.initial

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("living_room") and not self.instance.living_room:
            data.update(
                {name: value for name, value in self.living_room_defaults.items() if name not in self.changed_data}
            )
        lobby = self.instance
        problems = lobby.rules.check_settings(self.chosen_settings(), None)
        if "size" in data:
            problems += hosting.check_size(lobby, data["size"])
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

    def table_options(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in TABLE_OPTIONS}

    def game_settings(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name in self.instance.rules.settings_type.__struct_fields__
        }

    def apply(self, user_id: int) -> bool:
        """Save valid choices to the table. If it refuses them after all, the form says why."""
        try:
            hosting.configure(self.instance.code, user_id, self.game_settings(), **self.table_options())
        except Refusal as refusal:
            self.add_refusal(refusal)
            return False
        return True

    def bound_sections(self) -> list[tuple[Any, list[forms.BoundField]]]:
        offered = [(title, names) for title, names in self.all_sections() if names[0] in self.fields]
        return [(title, [self[name] for name in names]) for title, names in offered]

    @classmethod
    def all_sections(cls) -> list[tuple[Any, tuple[str, ...]]]:
        return [*cls.sections, (_("The table"), TABLE_OPTIONS)]
