import re
from typing import Any

from django import forms

_IN_THOUSANDS = re.compile(r"\d{1,3}([,.\s]\d{3})+")


class DigitsInput(forms.TextInput):
    """Not type="number": browsers post that as empty when it holds a slip, or digits of another script."""

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__({"inputmode": "numeric", **(attrs or {})})


class WholeNumberField(forms.IntegerField):
    """Reads the digits of any script, and thousands as the help texts write them."""

    widget = DigitsInput

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, str) and _IN_THOUSANDS.fullmatch(value.strip()):
            value = re.sub(r"\D", "", value)
        return super().to_python(value)
