from typing import Any

from django import template
from django.utils.safestring import SafeString

from games.presenters import engines

register = template.Library()


@register.simple_tag(takes_context=True)
def draw(context: template.Context, path: str, **values: Any) -> SafeString:
    """As `include`, for one of the table's Jinja templates."""
    return engines.render(path, {str(name): value for name, value in context.flatten().items()} | values)
