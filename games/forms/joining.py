from collections.abc import Collection
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.avatars import AVATARS
from accounts.forms import AvatarPicker
from accounts.names import clean_name
from games.models import Place

NEXT_MATCH = "next"  # as a place: watch, and be dealt in


class JoinForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        error_messages={"required": _("Enter a name.")},
        widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto", "enterkeyhint": "go", "autofocus": True}),
    )
    avatar = forms.ChoiceField(label=_("Avatar"), choices=list(AVATARS.items()), widget=AvatarPicker, required=False)
    # What the page had selected, to tell a choice from a default. Programs leave it out.
    offered = forms.CharField(widget=forms.HiddenInput, required=False)
    place = forms.ChoiceField(
        choices=[(place, place) for place in (Place.PLAYER, Place.SPECTATOR, NEXT_MATCH)], required=False
    )

    def __init__(self, *args: Any, name: str = "", avatar: str = "", held: Collection[str] = (), **kwargs: Any) -> None:
        super().__init__(*args, **{"initial": {"name": name, "avatar": avatar, "offered": avatar}, **kwargs})
        self.fields["avatar"].widget.taken = held

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"])

    def chose_avatar(self) -> bool:
        avatar, offered = self.cleaned_data["avatar"], self.cleaned_data["offered"]
        return bool(avatar and offered and avatar != offered)
