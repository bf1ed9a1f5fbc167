"""A host's tables. Django's own form views would call Model.save, so these hand each write to a service."""

from typing import Any, cast

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.limits import LimitReached
from accounts.models import User
from games.admin.host import controls, game_night
from games.admin.host.odds import odds_panel
from games.admin.host.owned import OwnedAdmin, draft_table, presets_of, tables_in_reach, tables_of, user_id
from games.admin.host.presets import PresetNameForm, keep_rules, use_preset
from games.forms.settings import TABLE_OPTIONS
from games.models import Lobby
from games.models.lobby import MAX_SEATS, game_choices
from games.presenters.names import names_for_no_device
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.services.lobby import hosting
from games.services.lobby.membership import create_table
from games.views.links import public_link


class TableAdmin(OwnedAdmin):
    list_display = ["code", "game", "status", "seats", "visibility", "created"]
    list_filter = ["status", "game"]
    lookups = ("status__exact", "game__exact")
    search_fields = ["code"]
    search_help_text = _("Search by table code.")
    ordering = ["-created_at"]
    not_yours = _("You do not host that table, or no longer do.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Lobby]:
        return tables_of(request)

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.changelist_view, "changelist"),
            self.route("add/", self.open_table, "add"),
            self.route("<int:object_id>/change/", self.edit_table, "change"),
            self.route("<int:object_id>/live/", controls.live, "live"),
            self.route("<int:object_id>/night/", self.edit_game_night, "night"),
            self.route("<int:object_id>/keep-rules/", keep_rules, "keep_rules"),
            self.route("<int:object_id>/do/use-preset/", use_preset, "use_preset"),
            # Borrowed powers have no page here, but a program may still post them.
            self.route("<int:object_id>/do/<slug:action>/", controls.act, "act", tables_in_reach),
        ]

    @admin.display(description=_("seats taken"), ordering="seated")
    def seats(self, lobby: Lobby) -> str:
        return f"{lobby.seated} / {lobby.size}"

    @admin.display(description=_("Who can find it"), ordering="is_public")
    def visibility(self, lobby: Lobby) -> str:
        return gettext("Anyone") if lobby.is_public else gettext("People with the link")

    @admin.display(description=_("created"), ordering="created_at")
    def created(self, lobby: Lobby) -> str:
        return render_to_string("site/time.html", {"when": lobby.created_at})

    def open_table(self, request: HttpRequest) -> HttpResponse:
        draft = draft_table(request)
        typed = request.POST if request.method == "POST" else None
        # The links to another game or a preset carry the options along.
        carried = {name: request.GET[name] for name in TABLE_OPTIONS if request.GET.get(name)}
        form = draft.definition.form(typed, instance=draft, initial=carried, whole=True)
        if form.is_valid():
            try:
                lobby = create_table(cast(User, request.user), draft.game, form.game_settings(), **form.table_options())
            except (Refusal, LimitReached) as refusal:
                form.add_refusal(refusal)
            else:
                messages.success(request, gettext("Your table is open. Share its code or its link."))
                return redirect("host:games_lobby_change", lobby.pk)
        source: dict[str, Any] = {"saved": request.GET["saved"]} if "saved" in request.GET else {"game": draft.game}
        return self.page(
            request,
            "host/new_table.html",
            title=gettext("New table"),
            form=form,
            games=game_choices(),
            presets=presets_of(request).filter(game=draft.game),
            outlook=odds_panel(form, **source),
        )

    def edit_table(self, request: HttpRequest, lobby: Lobby) -> HttpResponse:
        form = lobby.definition.form(request.POST if request.method == "POST" else None, instance=lobby)
        if form.is_valid() and form.apply(user_id(request)):
            if "_start" in request.POST:
                return self._start(request, lobby)
            messages.success(request, gettext("Saved. Everyone at the table sees it now."))
            return redirect("host:games_lobby_change", lobby.pk)
        return self.page(
            request,
            "host/table.html",
            title=gettext("Table %(code)s") % {"code": lobby.code},
            subtitle=lobby.name,
            form=form,
            link=public_link(request, lobby.get_absolute_url()),
            presets=presets_of(request).filter(game=lobby.game),
            preset_form=PresetNameForm(auto_id="preset_%s"),
            games=game_choices(),
            bots_form=controls.BotsForm(),
            wants_narrator=lobby.rules.wants_narrator(lobby.game_settings()),
            names=names_for_no_device(lobby, MAX_SEATS) if lobby.family else [],
            outlook=odds_panel(form, table=lobby.pk),
            **controls.status_context(request, lobby),
        )

    def edit_game_night(self, request: HttpRequest, lobby: Lobby) -> HttpResponse:
        return game_night.edit(self, request, lobby)

    def _start(self, request: HttpRequest, lobby: Lobby) -> HttpResponse:
        try:
            hosting.start(lobby.code, user_id(request))
        except Refusal as refusal:
            note = gettext("The settings are saved, but the game did not start. %(reason)s")
            messages.error(request, note % {"reason": refusal_text(refusal)})
            return redirect("host:games_lobby_change", lobby.pk)
        return redirect(lobby)
