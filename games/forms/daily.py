"""What a solver posts."""

from django import forms

from games.rules.contract import Refusal

SEATS = [(seat, seat) for seat in range(24)]


class CaseForm(forms.Form):
    bears = forms.TypedMultipleChoiceField(choices=SEATS, coerce=int, required=False)
    hint = forms.IntegerField(min_value=1, required=False)  # its number; with one, nobody is accused

    def read(self) -> tuple[list[int], int | None]:
        if "bears" in self.errors:
            raise Refusal("bad_target", "Choose a player at this table.")
        if "hint" in self.errors:
            raise Refusal("bad_hint", "There is no such hint.")
        return self.cleaned_data["bears"], self.cleaned_data["hint"]
