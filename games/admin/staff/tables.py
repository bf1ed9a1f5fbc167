from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.admin.guarded import ReadOnlyAdmin
from games.admin.staff.cells import list_link, settings_list
from games.models import Lobby
from games.services import recovery


@admin.register(Lobby)
class LobbyAdmin(ReadOnlyAdmin):
    columns = ["code", "game", "status", "host", "seated", "is_public", "created_at"]
    list_display = [*columns]
    list_select_related = ["host"]
    list_filter = ["status", "game", "is_public"]
    lookups = ("status__exact", "game__exact", "is_public__exact")
    search_fields = ["=code", "host__display_name"]
    search_help_text = _("Search by table code or by the host's name.")
    ordering = ["-pk"]
    actions = ["close"]
    fields = [
        *columns,
        "name",
        "keeper",
        "locked",
        "closed_at",
        "size",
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

    @admin.action(description=_("Close selected tables"), permissions=["manage"])
    def close(self, request: HttpRequest, queryset: QuerySet[Lobby]) -> None:
        lobbies = list(queryset.exclude(status=Lobby.Status.CLOSED))
        for lobby in lobbies:
            recovery.close_table(lobby)
            self.log_change(request, lobby, "Closed")
        done = ngettext("Closed %(count)d table.", "Closed %(count)d tables.", len(lobbies))
        self.message_user(request, done % {"count": len(lobbies)})
