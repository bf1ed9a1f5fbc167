"""Tags for the two admin sites."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst

from games.admin.staff.reports import readable_reports
from games.models import Match
from games.services.upkeep.recovery import stuck

register = template.Library()


@register.simple_tag
def open_report_count() -> int:
    return readable_reports().filter(handled=False).count()


@register.simple_tag
def stuck_match_count() -> int:
    return Match.objects.filter(stuck()).count()


@register.filter
def unremembered(checkbox: str) -> SafeString:
    """After Back a browser ticks the boxes in the same places again, though other rows may stand there by then."""
    return mark_safe(checkbox.replace("<input ", '<input autocomplete="off" ', 1))


@register.simple_tag
def labelled_cells(cells: Iterable[SafeString], headers: list[dict[str, Any]]) -> SafeString:
    """A list's cells, each carrying its column's name for phones, where a row is shown as a card."""
    labelled = []
    for cell, header in zip(cells, headers, strict=True):
        opening, _, rest = cell.partition(">")
        content, _, closing = rest.rpartition("<")
        if "action-checkbox" in opening:  # the label makes the whole cell a touch target
            labelled.append(f"{opening}><label>{unremembered(content)}</label><{closing}")
        else:
            name = format_html(' data-label="{}"', capfirst(header["text"]))
            labelled.append(f"{opening}{name}><div>{content}</div><{closing}")
    return mark_safe("".join(labelled))
