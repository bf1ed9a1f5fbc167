from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.avatars import AVATARS
from accounts.forms import AvatarPicker
from accounts.names import clean_name
from games.models import Member


class JoinForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        error_messages={"required": _("Enter a name.")},
        widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto", "enterkeyhint": "go"}),
    )
    avatar = forms.ChoiceField(label=_("Avatar"), choices=list(AVATARS.items()), widget=AvatarPicker, required=False)
    place = forms.ChoiceField(
        choices=[(place.value, place.label) for place in (Member.Place.PLAYER, Member.Place.SPECTATOR)], required=False
    )

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"])
