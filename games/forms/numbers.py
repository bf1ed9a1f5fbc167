from typing import Any

from django import forms


class DigitsInput(forms.TextInput):
    """Not type="number": browsers post that as empty when it holds a slip, or digits of another script."""

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__({"inputmode": "numeric", **(attrs or {})})


class WholeNumberField(forms.IntegerField):
    """Reads the digits of any script."""

    widget = DigitsInput
