from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _


class TwoRecordsForm(forms.Form):
    one = forms.TypedChoiceField(label=_("This regular"), coerce=int)
    other = forms.TypedChoiceField(label=_("Is the same person as"), coerce=int)

    def __init__(self, *args: Any, records: list[tuple[int, str]], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            assert isinstance(field, forms.ChoiceField)
            field.choices = [("", ""), *records]
            field.error_messages["invalid_choice"] = _("Choose two different people from the list.")
