"""Jinja with Django's translations, for drawing templates and for finding their strings."""

from collections.abc import MutableMapping
from typing import Any

import jinja2
from django.utils import translation


class Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own gives a ChainMap, which is slow to copy, and each render copies it."""
        return {**self.globals, **(d or {})}


def translating_environment() -> Any:
    environment: Any = Environment(
        autoescape=True, auto_reload=False, extensions=["jinja2.ext.i18n"], undefined=jinja2.ChainableUndefined
    )
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_translations(translation, newstyle=True)
    return environment
