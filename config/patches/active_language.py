"""Keeps the active language in a plain ContextVar.

Why: Django keeps it in asgiref's Local, which takes a lock for each read, and a frame reads it for every phrase.
"""

from contextvars import ContextVar
from typing import Any

from django.utils.translation import trans_real

_translation: ContextVar[Any] = ContextVar("translation", default=None)


class Active:
    @property
    def value(self) -> Any:
        if (translation := _translation.get()) is None:
            raise AttributeError("value")
        return translation

    @value.setter
    def value(self, translation: Any) -> None:
        _translation.set(translation)

    @value.deleter
    def value(self) -> None:
        _translation.set(None)


def install() -> None:
    vars(trans_real)["_active"] = Active()
