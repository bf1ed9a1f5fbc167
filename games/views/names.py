"""Another draw of names, for a family table's dialogs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.models import Member
from games.presenters.names import names_for_no_device, names_on_offer
from games.views.decorators import member_required


@require_safe
@member_required
def draw(request: HttpRequest, member: Member) -> HttpResponse:
    lobby = member.lobby
    names = names_for_no_device(lobby) if "no-device" in request.GET else names_on_offer(lobby, member.name)
    return render(request, "lobby/name_choices.html", {"names": names})
