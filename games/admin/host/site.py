"""The host admin: open to anyone with a session, and showing each person only what is theirs."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import include, path, re_path, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView
from django_htmx.http import HttpResponseClientRefresh

from accounts.guests import ensure_user
from accounts.limits import LimitReached
from accounts.refusals import refused
from games.admin.host.odds import in_force_view, odds_view
from games.admin.host.owned import presets_of, tables_of
from games.admin.host.presets import PresetAdmin
from games.admin.host.tables import TableAdmin
from games.models import Lobby, SavedPreset
from games.models.lobby import game_choices


class HostSite(admin.AdminSite):
    site_header = site_title = _("Host admin")

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active

    def get_urls(self) -> list[Any]:
        """Listed in full: Django's autocomplete, "view on site" and password pages reach past a host's own rows."""
        return [
            path("", self.admin_view(self.index), name="index"),
            path("login/", self.login, name="login"),
            path("logout/", RedirectView.as_view(pattern_name="account_logout"), name="logout"),
            path("odds/", self.admin_view(odds_view), name="odds"),
            path("in-force/", self.admin_view(in_force_view), name="in_force"),
            re_path(r"^(?P<app_label>games)/$", RedirectView.as_view(url="../"), name="app_list"),
            path("games/lobby/", include(self.get_model_admin(Lobby).urls)),
            path("games/savedpreset/", include(self.get_model_admin(SavedPreset).urls)),
        ]

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        request.current_app = self.name
        context = {
            "title": _("Your tables"),
            "tables": tables_of(request).exclude(status=Lobby.Status.CLOSED).order_by("-created_at"),
            "presets": presets_of(request),
            "games": game_choices(),
        }
        return TemplateResponse(request, "host/index.html", self.each_context(request) | context)

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """Takes no password: it makes a guest, or points to the site's own sign-in."""
        if request.headers.get("HX-Request"):  # a page whose session has ended
            return HttpResponseClientRefresh()
        wanted = request.GET.get("next", "")
        if not (wanted.startswith("/") and wanted.isprintable() and url_has_allowed_host_and_scheme(wanted, None)):
            wanted = reverse("host:index")
        if request.method == "POST":
            try:
                ensure_user(request)
            except LimitReached as limit:
                return refused(request, limit.message, status=429)
        if self.has_permission(request):
            return redirect(wanted)
        return TemplateResponse(request, "host/welcome.html", {"next": wanted})


host_site = HostSite(name="host")
host_site.disable_action("delete_selected")
host_site.register(Lobby, TableAdmin)
host_site.register(SavedPreset, PresetAdmin)
