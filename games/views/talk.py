"""The talk that is too old for a frame to carry."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.live.page_state import NotAtTable, PageState
from games.live.renderer import Renderer
from games.models import Member
from games.snapshots.reading import read_table
from games.views.decorators import member_required


@require_safe
@member_required
def all_talk(request: HttpRequest, member: Member) -> HttpResponse:
    """Every line of the chat that this member may hear now, whatever the address asks for."""
    table = read_table(member.lobby.code, all_talk=True)
    try:
        if table is None:
            raise NotAtTable
        regions = PageState(member.user_id or 0, get_language()).page(Renderer(table))
    except NotAtTable:
        return HttpResponseClientRefresh()
    return HttpResponse(regions["chat"])
