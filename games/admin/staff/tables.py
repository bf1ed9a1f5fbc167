from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.admin.guarded import ReadOnlyAdmin
from games.admin.staff.cells import list_link, settings_list
from games.forms.game_night import TableNameForm
from games.models import Lobby
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.services.kept import keepers
from games.services.lobby import family_tables
from games.services.upkeep import recovery


class RenameForm(ActionForm):
    name = forms.CharField(label=_("New name, to rename:"), required=False)


@admin.register(Lobby)
class LobbyAdmin(ReadOnlyAdmin):
    columns = ["code", "name", "game", "status", "host", "seated", "is_public", "created_at"]
    list_display = [*columns]
    list_select_related = ["host"]
    list_filter = ["status", "game", "is_public"]
    lookups = ("status__exact", "game__exact", "is_public__exact")
    search_fields = ["=code", "name", "host__display_name"]
    search_help_text = _("Search by the table's code or name, or by the host's name.")
    ordering = ["-pk"]
    action_form = RenameForm
    actions = ["rename", "replace_guardian", "close"]
    fields = [
        *columns,
        "keeper",
        "locked",
        "closed_at",
        "size",
        "family",
        "living_room",
        "on_call",
        "chosen_rules",
        "its_matches",
    ]

    @admin.display(description=_("Rules"))
    def chosen_rules(self, lobby: Lobby) -> str:
        return settings_list(lobby.game, lobby.settings)

    @admin.display(description=_("matches"))
    def its_matches(self, lobby: Lobby) -> str:
        return list_link("games_match", gettext("This table's matches"), q=lobby.code)

    @admin.action(description=_("Rename selected tables"), permissions=["manage"])
    def rename(self, request: HttpRequest, queryset: QuerySet[Lobby]) -> None:
        for lobby in queryset:
            try:
                keepers.set_name_as_staff(lobby.code, **TableNameForm.read(request.POST))
            except Refusal as refusal:
                self.message_user(request, f"{lobby.code}: {refusal_text(refusal)}", messages.ERROR)
            else:
                self.log_change(request, lobby, f"Renamed from: {lobby.name}")
                self.message_user(request, f"{lobby.code}: {gettext('The name is saved.')}")

    @admin.action(description=_("Let the keeper or host switch “Family table” off"), permissions=["manage"])
    def replace_guardian(self, request: HttpRequest, queryset: QuerySet[Lobby]) -> None:
        for lobby in queryset.filter(family=True).exclude(status=Lobby.Status.CLOSED):
            family_tables.replace_guardian(lobby.code)
            self.log_change(request, lobby, "Replaced its guardian")
            done = gettext("Its keeper or host can now switch it off.")
            self.message_user(request, f"{lobby.code}: {done}")

    @admin.action(description=_("Close selected tables"), permissions=["manage"])
    def close(self, request: HttpRequest, queryset: QuerySet[Lobby]) -> None:
        lobbies = list(queryset.exclude(status=Lobby.Status.CLOSED))
        for lobby in lobbies:
            recovery.close_table(lobby)
            self.log_change(request, lobby, "Closed")
        done = ngettext("Closed %(count)d table.", "Closed %(count)d tables.", len(lobbies))
        self.message_user(request, done % {"count": len(lobbies)})
