from typing import Any

from django import template
from django.templatetags.static import static

from games.models import Lobby
from games.views.links import public_link

register = template.Library()


@register.inclusion_tag("lobby/preview.html", takes_context=True)
def link_preview(context: template.RequestContext, lobby: Lobby) -> dict[str, Any]:
    """What a chat app shows for a pasted link."""
    host_id = lobby.keeper_id or lobby.host_id
    return {
        "lobby": lobby,
        "host": lobby.members.filter(user=host_id).values_list("name", flat=True).first() if host_id else "",
        "link": public_link(context.request, context.request.path),
        "picture": public_link(context.request, static("art/invitation.png")),
    }
