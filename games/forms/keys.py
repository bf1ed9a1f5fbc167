"""Keys such as "spirit-bear", however a person or a program types them."""

from collections.abc import Iterable
from typing import Any

from django import forms


def read_key(typed: str) -> str:
    return "-".join(typed.lower().replace("_", " ").split())


def read_keys(typed: str | Iterable[str]) -> list[str]:
    """Each text may hold several, between commas. They come back sorted, once each."""
    text = typed if isinstance(typed, str) else ",".join(typed)
    return sorted({key for part in text.split(",") if (key := read_key(part))})


class KeyField(forms.ChoiceField):
    def to_python(self, value: Any) -> str:
        return read_key(super().to_python(value) or "")
