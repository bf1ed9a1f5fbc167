"""Templates are Django's, but for the few that a race draws at every roll. Those end in .jinja, which is quicker."""

from functools import cache
from typing import Any

import jinja2
from django.template.loader import get_template
from django.utils.safestring import SafeString

from config.settings.environment import ASSETS_DIR
from games.presenters.art import art_url


def render(template: str, context: dict[str, Any]) -> SafeString:
    """A Jinja template has no translations, so its words come in its context."""
    if template.endswith(".jinja"):
        return SafeString(_jinja(template).render(context))
    # A copy, since a tag with `as` writes into the context, and a fragment would never equal another again.
    return SafeString(get_template(template).render(dict(context)))


@cache
def _jinja(template: str) -> jinja2.Template:
    loaded = _environment().get_template(template)
    loaded.globals = dict(loaded.globals)  # they are copied at every render, which is slow for a ChainMap
    return loaded


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(loader=jinja2.FileSystemLoader(ASSETS_DIR / "templates"), autoescape=True)
    environment.globals = {"art_url": art_url}
    return environment
