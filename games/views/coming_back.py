"""What a page asks for only at a table over days: see static/js/table/over-days/."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from games.forms.actions import ReadingForm
from games.models import Member
from games.models.paces import Pace
from games.presenters.digest import digest
from games.presenters.viewer import viewer_of
from games.services.seats import reading
from games.snapshots.missed import read_missed
from games.snapshots.reading import read_table
from games.snapshots.types import TableSnapshot
from games.views.decorators import member_required


def digest_for(member: Member, table: TableSnapshot | None) -> str:
    if table is None or table.setup.pace != Pace.DAYS:
        return ""
    shown = next((each for each in table.members if each.number == member.number and not each.banned), None)
    if shown is None:
        return ""
    viewer = viewer_of(table, shown, screen=False)
    return digest(table, viewer, read_missed(table, member, viewer.voice.hears))


@require_safe
@member_required
def since(request: HttpRequest, member: Member) -> HttpResponse:
    return HttpResponse(digest_for(member, read_table(member.lobby.code)))


@require_POST
@member_required
def read(request: HttpRequest, member: Member) -> HttpResponse:
    fields = ReadingForm.read(request.POST)
    if fields["message"]:
        reading.note_read(member, fields["message"])
    else:
        reading.note_seen(member, timedelta(milliseconds=max(0, fields["ago"] or 0)))
    return HttpResponse(status=204)


@require_safe
@member_required
def offer(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "alerts/offer.html", {"lobby": member.lobby})
