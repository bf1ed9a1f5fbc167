"""The fields of what is posted at a table. A field that cannot be read refuses the action, with a code for programs."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_noop

from accounts.avatars import AVATARS
from accounts.names import clean_name
from games.bots.contract import Level
from games.models import Place
from games.models.codes import new_token
from games.rules.contract import Refusal

MAX_KEY_LENGTH = 40

# By a field's error code. They are translated when they are shown, since a socket has no active language.
_WORDINGS = {
    "unreadable": gettext_noop("That could not be read: “%(name)s” is missing or wrong."),
    "bad_choice": gettext_noop("That is not one of the choices for “%(name)s”."),
}


class ActionForm(forms.Form):
    @classmethod
    def read(cls, data: Mapping[str, Any]) -> dict[str, Any]:
        """The cleaned fields. Raises Refusal for the first that is wrong."""
        form = cls(data)
        for name, (error, *_) in form.errors.as_data().items():
            if error.code in _WORDINGS:
                raise Refusal(error.code, _WORDINGS[error.code], name=name)
            raise Refusal(f"bad_{name}", "%(reason)s", reason=error.messages[0])
        return form.cleaned_data


class PatternField(forms.Field):
    """Case and spaces around it do not matter. A socket's frame may give a number where a form gives text."""

    pattern: re.Pattern[str]

    def clean(self, value: Any) -> Any:
        if value in (None, "") and not self.required:
            return None
        text = str(value).strip().lower() if isinstance(value, str | int) else ""
        if not self.pattern.fullmatch(text):
            raise ValidationError("", code="unreadable")
        return self.to_python(text)


class NumberField(PatternField):
    pattern = re.compile(r"-?[0-9]{1,9}")

    def to_python(self, value: Any) -> int:
        return int(value)


class WordField(PatternField):
    pattern = re.compile(r"[a-z0-9_:-]{1,32}")


class TextField(forms.Field):
    """As it was sent: the service that takes it says what is wrong with it."""

    def clean(self, value: Any) -> str:
        return value or ""


class TokenField(forms.Field):
    def clean(self, value: Any) -> str:
        return "".join(filter(str.isprintable, (value or "")[:MAX_KEY_LENGTH]))


class KeyField(TokenField):
    """The name under which a repeated request is recognised. Without one, each request counts."""

    def clean(self, value: Any) -> str:
        return super().clean(value) or new_token()


class SwitchField(forms.Field):
    def clean(self, value: Any) -> bool:
        return value in ("1", "on", "true")


class OptionField(forms.Field):
    """The first option is the default."""

    def __init__(self, *options: str) -> None:
        super().__init__()
        self.options = options

    def clean(self, value: Any) -> str:
        if value and value not in self.options:
            raise ValidationError("", code="bad_choice")
        return value or self.options[0]


class NameField(forms.Field):
    def clean(self, value: Any) -> str:
        return clean_name(value or "")


class SwitchForm(ActionForm):
    on = SwitchField()


class MessageForm(ActionForm):
    text = TextField()
    channel = TextField()
    key = KeyField()


class ReportForm(ActionForm):
    message = TokenField()


class ReadingForm(ActionForm):
    message = TokenField()
    ago = NumberField(required=False)  # milliseconds


class PurchaseForm(ActionForm):
    count = NumberField()
    key = KeyField()

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__({"count": data.get("count", 1), "key": data.get("key")})


class PlaceForm(ActionForm):
    place = OptionField(Place.PLAYER, Place.NARRATOR, Place.SPECTATOR)


class NameForm(ActionForm):
    name = NameField()


class RenameForm(NameForm):
    avatar = OptionField("", *AVATARS)


class ContributionForm(ActionForm):
    value = TextField()


class BotForm(ActionForm):
    level = OptionField(Level.HARD, Level.EASY)


class MemberForm(ActionForm):
    member = NumberField()  # `Member.number`


class MuteForm(MemberForm):
    on = SwitchField()


class GameForm(ActionForm):
    game = TextField()


class SeatRequestForm(ActionForm):
    request = NumberField()


class PaceForm(ActionForm):
    pace = TextField()


class PresetForm(ActionForm):
    preset = TextField()
    start = SwitchField()
