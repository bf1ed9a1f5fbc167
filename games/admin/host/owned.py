"""What belongs to the person asking. Every page of the host admin starts from these querysets."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db.models import F, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from config.gentle import worded_for
from games.admin.guarded import GuardedAdmin
from games.models import Lobby, SavedPreset
from games.registry import DEFINITIONS
from games.views.responses import go_to

View = Callable[..., HttpResponse]
Rows = Callable[[HttpRequest], QuerySet[Any]]


def user_id(request: HttpRequest) -> int:
    return request.user.pk or 0


def tables_of(request: HttpRequest) -> QuerySet[Lobby]:
    return tables_in_reach(request).filter(Q(host=user_id(request)) | Q(keeper=user_id(request)))


def tables_in_reach(request: HttpRequest) -> QuerySet[Lobby]:
    """Their own, and one whose host's powers are lent to them. Of its match, only two public columns are read."""
    tables = Lobby.objects.filter(
        Q(host=user_id(request)) | Q(acting_host=user_id(request)) | Q(keeper=user_id(request))
    )
    return tables.defer("next_secret", "version").annotate(pause=F("match__pause"))


def presets_of(request: HttpRequest) -> QuerySet[SavedPreset]:
    return SavedPreset.objects.filter(owner=user_id(request))


def owned_row(rows: QuerySet[Any], pk: str) -> Any:
    try:
        return get_object_or_404(rows, pk=int(pk))
    except ValueError:
        raise Http404 from None


def draft_table(request: HttpRequest) -> Lobby:
    """The table that a form starts from: `?table=`, an unsaved one with the rules `?saved=`, or a plain `?game=`."""
    if "table" in request.GET:
        return owned_row(tables_of(request), request.GET["table"])
    if "saved" in request.GET:
        preset = owned_row(presets_of(request), request.GET["saved"])
        return Lobby(game=preset.game, settings=preset.settings, family=preset.family)
    game = request.GET.get("game", next(iter(DEFINITIONS)))
    if game not in DEFINITIONS:
        raise Http404
    return Lobby(game=game)


class OwnedAdmin(GuardedAdmin):
    """Owning a row is the only permission, so staff and superusers see no more than anyone else."""

    actions = None
    not_yours: Any  # one answer for a row that is gone and for someone else's

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_active

    has_change_permission = has_view_permission

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def route(self, pattern: str, view: View, name: str, rows: Rows | None = None) -> URLPattern:
        """Where the pattern has an `object_id`, the view is given that row instead, from `rows` or the list's."""

        @wraps(view)
        def scoped(request: HttpRequest, object_id: int | None = None, **kwargs: Any) -> HttpResponse:
            if object_id is None:
                return view(request)
            if row := (rows or self.get_queryset)(request).filter(pk=object_id).first():
                with worded_for(isinstance(row, Lobby) and row.family):
                    response = view(request, row, **kwargs)
                    return response.render() if isinstance(response, TemplateResponse) else response
            messages.warning(request, self.not_yours)
            return go_to(request, "host:index")

        return path(pattern, self.admin_site.admin_view(scoped), name=f"games_{self.opts.model_name}_{name}")

    def page(self, request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
        request.current_app = self.admin_site.name
        return TemplateResponse(request, template, self.admin_site.each_context(request) | context)
