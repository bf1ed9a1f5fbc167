"""The keeper's page for answering regulars who ask for their record, and for joining two records."""

from django.contrib import messages
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_http_methods

from accounts.names import set_apart
from accounts.refusals import refused
from games.forms.season_records import TwoRecordsForm
from games.models import Lobby, Points
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.services.kept import keepers
from games.services.seats import regulars
from games.snapshots.reading import requests_at
from games.snapshots.seasons import season_of
from games.views.actions.seats import give_seat, refuse_seat
from games.views.joining import table_required
from games.views.responses import status_of

ANSWERS = {"give": give_seat, "refuse": refuse_seat}


@require_http_methods(["GET", "HEAD", "POST"])
@table_required
def page(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    user_id = request.user.pk or 0
    if not lobby.is_kept_by(user_id):
        return refused(request, gettext("Only the person who keeps this table can do that."), status=403)
    answer = ANSWERS.get(request.POST.get("do", ""))
    form = TwoRecordsForm(request.POST if request.method == "POST" and not answer else None, records=_records(lobby))
    error, status = "", 422 if form.is_bound else 200
    try:
        if answer:
            answer.perform(lobby.code, user_id, request.POST)
            messages.success(request, gettext("The request is answered."))
            return redirect("table_regulars", lobby.code)
        if form.is_valid():
            joined = keepers.join_records(lobby.code, user_id, form.cleaned_data["one"], form.cleaned_data["other"])
            messages.success(request, gettext("%(name)s has one record.") % {"name": set_apart(joined.name)})
            return redirect("table_night", lobby.code)
    except Refusal as refusal:
        error, status = refusal_text(refusal), status_of(refusal)
    requests = [asked for asked in requests_at(lobby) if asked.for_record]
    context = {"lobby": lobby, "form": form, "error": error, "requests": requests}
    return render(request, "seats/regulars.html", context, status=status)


def _records(lobby: Lobby) -> list[tuple[int, str]]:
    """Each with the season's points, which tell namesakes apart."""
    earned = Points.objects.filter(evening__in=season_of(lobby)).values_list("member_number").annotate(Sum("amount"))
    totals, choices = dict(earned), []
    for member in regulars.among(lobby, lobby.members.order_by("name_key", "number")):
        points = totals.get(member.number, 0)
        label = ngettext("%(name)s, %(points)s point", "%(name)s, %(points)s points", points)
        choices.append((member.number, label % {"name": set_apart(member.name), "points": points}))
    return choices
