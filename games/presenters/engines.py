"""Whatever changes on a table's page is drawn by Jinja, from files that end in .jinja. Other templates are Django's."""

from functools import cache, lru_cache
from typing import Any

import jinja2
from django.template.loader import get_template
from django.urls import reverse
from django.utils.safestring import SafeString

from accounts.names import set_apart
from config.formats import colon
from config.ops.jinja import translating_environment
from config.ops.unindented import unindented
from config.settings.environment import ASSETS_DIR
from games.presenters.art import art, art_url, avatar, icon
from games.presenters.questions import question
from games.presenters.scene import Fragment


def render(template: str, context: dict[str, Any]) -> SafeString:
    if template.endswith(".jinja"):
        return SafeString(_jinja(template).render(context))
    # A copy, since a tag with `as` writes into the context, and a fragment would never equal another again.
    return SafeString(get_template(template).render(dict(context)))


def render_fragment(fragment: Fragment) -> SafeString:
    html = render(fragment.template, fragment.context)
    return SafeString(unindented(html).strip())


def draw(template: str, /, **context: Any) -> SafeString:
    return render(template, context)


@lru_cache(4096)
def url(name: str, *arguments: str) -> str:
    return reverse(name, args=arguments)


@cache
def _jinja(template: str) -> jinja2.Template:
    return _environment().get_template(template)


@cache
def _environment() -> jinja2.Environment:
    environment = translating_environment()
    environment.loader = jinja2.FileSystemLoader(ASSETS_DIR / "templates")
    environment.globals |= {
        call.__name__: call for call in (art, art_url, avatar, colon, draw, icon, question, set_apart, url)
    }
    return environment
