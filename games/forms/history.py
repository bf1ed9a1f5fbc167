from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Appearance
from games.models.lobby import game_choices
from games.presenters.history import lists
from games.registry import role_names

_NAMES = ("show", "game", "result", "role", "player", "before", "after")


class HistoryFilter(forms.Form):
    """The history's address. It comes from links as well as from the form, so a part that is junk is left out."""

    game = forms.ChoiceField(label=_("Game"), required=False, choices=lambda: [("", _("Any")), *game_choices()])
    result = forms.ChoiceField(label=_("Result"), required=False, choices=[("", _("Any")), *Appearance.Result.choices])
    role = forms.ChoiceField(label=_("Role"), required=False, choices=lambda: [("", _("Any")), *role_names().items()])

    def __init__(self, query: Mapping[str, Any], user_id: int | None) -> None:
        asked = {name: value for name in _NAMES if (value := query.get(name, "").strip().lower())}
        ids = {name: value for name, value in asked.items() if value.isascii() and value.isalnum()}
        super().__init__(asked, label_suffix="")
        self.public = user_id is None or asked.get("show") == "public"
        self.person = User.objects.filter(public_id=ids["player"]).first() if "player" in ids else None
        self._offer_players([] if self.public or user_id is None else lists.recently_played_with(user_id))
        self.ignored_some = not self.is_valid() or ("player" in asked and "player" not in self.fields)
        self.errors.clear()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        self.is_filtered = bool(chosen)
        self.chosen = {"show": "public", **chosen} if self.public else chosen

        person_id = self.person.pk if self.person else None
        owner, played_with = (person_id, None) if self.public else (user_id, person_id)
        game, result, role = (chosen.get(name, "") for name in ("game", "result", "role"))
        self.search = lists.Search(owner, self.public, game, result, role, played_with)
        mark = ids.get("after") or ids.get("before")
        self.bookmark = lists.bookmark_at(mark) if mark else None
        self.wants_newer = "after" in ids and self.bookmark is not None

    def _offer_players(self, people: list[User]) -> None:
        if self.public and self.person is None:  # a result or a role is always somebody's
            del self.fields["result"], self.fields["role"]
            return
        if self.person and self.person not in people:
            people.append(self.person)
        self.fields["player"] = forms.ChoiceField(
            label=_("Player") if self.public else _("Played with"),
            required=False,
            choices=[("", _("Anyone")), *((person.public_id, person.display_name) for person in people)],
        )
