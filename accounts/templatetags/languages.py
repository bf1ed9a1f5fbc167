from django import template

from config.languages import OFFERED, SOURCE, active_language

register = template.Library()


@register.inclusion_tag("site/languages.html")
def language_buttons(css: str) -> dict[str, object]:
    active = active_language()
    return {"languages": OFFERED.values(), "active": active, "is_translated": active.code != SOURCE, "css": css}
