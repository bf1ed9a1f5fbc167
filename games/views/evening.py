"""An evening's own page. Its id cannot be guessed, so holding the link is the permission."""

import io

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from config.gentle import worded_for
from games.models import Evening, Match
from games.presenters.evening import podium
from games.presenters.history import words
from games.snapshots.evening import EveningSnapshot, read_evening
from games.views.links import public_link


@require_safe
def evening(request: HttpRequest, public_id: str) -> HttpResponse:
    found = get_object_or_404(Evening, public_id=public_id)
    snapshot = read_evening(found)
    with worded_for(found.is_a_familys or found.points.filter(player__match__family=True).exists()):
        context = podium(snapshot) | {
            "started_at": found.started_at,
            "link": public_link(request, found.get_absolute_url()),
            "matches": _matches(found, snapshot, request.user.pk),
        }
        response = render(request, "evening/page.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
def qr_code(request: HttpRequest, public_id: str) -> HttpResponse:
    link = public_link(request, get_object_or_404(Evening, public_id=public_id).get_absolute_url())
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


def _matches(evening: Evening, snapshot: EveningSnapshot, user_id: int | None) -> list[dict[str, object]]:
    """Sharing a podium does not share a private match's story: that is linked only for those who took part."""
    matches = Match.objects.filter(pk__in=evening.points.values("player__match")).defer("state").order_by("pk")
    rows: list[dict[str, object]] = []
    family = evening.is_a_familys
    names = _names_now(evening, snapshot) if family else {}
    for match in matches.prefetch_related("players"):
        players = list(match.players.all())
        has_typed_names = family and not match.family
        for player in players if has_typed_names else ():
            player.name = names.get(player.pk, "")
        took_part = user_id is not None and user_id in (match.narrator_id, *(player.user_id for player in players))
        rows.append(
            {
                "game": match.definition.title,
                "picture": words.picture(match),
                "headline": words.headline(match, players),
                "story": match.public_id if (match.is_public or took_part) and not has_typed_names else "",
            }
        )
    return rows


def _names_now(evening: Evening, snapshot: EveningSnapshot) -> dict[int, str]:
    """As the standings have them, by the id of each match's player."""
    names = {total.member: total.name for total in snapshot.totals}
    return {player: names.get(number, "") for player, number in evening.points.values_list("player", "member_number")}
