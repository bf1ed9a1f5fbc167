from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.admin.guarded import GuardedAdmin
from games.admin.staff.cells import list_link
from games.models import Match, Report
from games.registry import DEFINITIONS


def readable_reports() -> QuerySet[Report]:
    """While a match with secrets runs, even who wrote or reported a message, or that there is one, can tell them."""
    open_games = [
        key for key, game in DEFINITIONS.items() if not any(rules.has_secrets for rules in game.versions.values())
    ]
    return Report.objects.filter(~Q(match__status=Match.Status.RUNNING) | Q(match__game__in=open_games))


@admin.register(Report)
class ReportAdmin(GuardedAdmin):
    note = _("A message from a game with secrets appears here once its match ends.")
    list_display = ["text", "author_name", "account", "reporter", "created_at", "handled"]
    list_select_related = ["author", "reporter"]
    list_filter = ["handled"]
    lookups = ("handled__exact",)
    search_fields = ["text", "author_name", "author__display_name"]
    search_help_text = _("Search by words or by the author's name.")
    ordering = ["handled", "-created_at"]
    actions = ["mark_handled"]
    readonly_fields = ["text", "channel", "author_name", "account", "reporter", "match", "created_at"]
    fields = [*readonly_fields, "handled"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return readable_reports()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(description=_("Author's account"))
    def account(self, report: Report) -> str:
        """Leads to the user list, where the ban action is."""
        author = report.author
        if author is None:
            return gettext("Former player")
        wording = gettext("Ban %(name)s…") if author.is_active else gettext("%(name)s is banned")
        return list_link("accounts_user", wording % {"name": author.display_name}, q=author.public_id)

    @admin.action(description=_("Mark selected reports as handled"), permissions=["change"])
    def mark_handled(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        reports = list(queryset.filter(handled=False))
        Report.objects.filter(pk__in=[report.pk for report in reports]).update(handled=True)
        for report in reports:
            self.log_change(request, report, "Handled")
        done = ngettext("Marked %(count)d report as handled.", "Marked %(count)d reports as handled.", len(reports))
        self.message_user(request, done % {"count": len(reports)})
