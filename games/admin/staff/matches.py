import json
from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.admin.guarded import ReadOnlyAdmin
from games.admin.staff.cells import settings_list
from games.models import Match
from games.services.upkeep import recovery

ENTRIES_A_PAGE = 100


class StuckFilter(admin.SimpleListFilter):
    title = _("health")
    parameter_name = "health"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("stuck", _("Stuck"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        return queryset.filter(recovery.stuck()) if self.value() == "stuck" else queryset


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin):
    """While a match runs, its page leaves out every secret, and also the times and counts that secret moves change."""

    list_display = ["match_id", "game", "lobby", "status", "outcome", "started_at", "trouble"]
    list_filter = [StuckFilter, "status", "game"]
    lookups = ("health", "status__exact", "game__exact")
    search_fields = ["=public_id", "=lobby__code"]
    search_help_text = _("Search by match id or table code.")
    ordering = ["-pk"]
    show_full_result_count = False
    actions = ["retry", "abandon"]
    public_fields = [*list_display, "ended_at", "is_public", "house_rules", "chosen_rules", "seats"]
    secret_fields = ["secret", "contributions", "final_state"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        matches = super().get_queryset(request).select_related("lobby").defer("state")
        return matches.annotate(is_stuck=Case(When(recovery.stuck(), then=True), default=False))

    def get_fieldsets(self, request: HttpRequest, obj: Match | None = None) -> list[Any]:
        secrets = [(_("Secrets"), {"fields": self.secret_fields})] if obj and _is_over(obj) else []
        return [(None, {"fields": self.public_fields}), *secrets]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        match = context["original"]
        if _is_over(match):
            page = context["log"] = Paginator(match.log.all(), ENTRIES_A_PAGE).get_page(request.GET.get("page"))
            context["log_pages"] = page.paginator.get_elided_page_range(page.number, on_each_side=1, on_ends=1)
            context["entries"] = [(entry, _json(entry.command), _json(entry.events)) for entry in page]
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description=_("public id"), ordering="public_id")
    def match_id(self, match: Match) -> str:
        return match.public_id

    @admin.display(description=_("Trouble"))
    def trouble(self, match: Match) -> str:
        if not getattr(match, "is_stuck", False):
            return self.get_empty_value_display()
        failed = ngettext("Stuck: failed %(count)d time", "Stuck: failed %(count)d times", match.failures)
        return failed % {"count": match.failures} if match.failures else gettext("Stuck: overdue")

    @admin.display(description=_("Rules"))
    def chosen_rules(self, match: Match) -> str:
        return settings_list(match.game, match.settings)

    @admin.display(description=_("Players"))
    def seats(self, match: Match) -> str:
        rows = [(player.seat, player, player.role if _is_over(match) else "") for player in match.players.all()]
        return format_html_join("", '<div>{}. <bdi translate="no">{}</bdi> <strong>{}</strong></div>', rows)

    @admin.display(description=_("Final state"))
    def final_state(self, match: Match) -> str:
        return format_html("<pre>{}</pre>", _json(match.state))

    @admin.action(description=_("Retry selected stuck matches"), permissions=["manage"])
    def retry(self, request: HttpRequest, queryset: QuerySet[Match]) -> None:
        for match in self._only_stuck(request, queryset):
            self.log_change(request, match, "Retried")
            if recovery.retry(match):
                self.message_user(request, gettext("Match %(id)s is moving again.") % {"id": match}, messages.SUCCESS)
            else:
                note = gettext("Match %(id)s is still stuck. See the server's log, or abandon it.")
                self.message_user(request, note % {"id": match}, messages.ERROR)

    @admin.action(description=_("Abandon selected stuck matches"), permissions=["manage"])
    def abandon(self, request: HttpRequest, queryset: QuerySet[Match]) -> None:
        for match in self._only_stuck(request, queryset):
            recovery.abandon(match)
            self.log_change(request, match, "Abandoned")
            self.message_user(request, gettext("Match %(id)s is abandoned.") % {"id": match}, messages.SUCCESS)

    def _only_stuck(self, request: HttpRequest, queryset: QuerySet[Match]) -> list[Match]:
        matches = list(queryset.filter(recovery.stuck()))
        if len(matches) < queryset.count():
            self.message_user(request, gettext("Matches that are not stuck were left alone."), messages.WARNING)
        return matches


def _is_over(match: Match) -> bool:
    return match.status != Match.Status.RUNNING


def _json(value: Any) -> str:
    return "" if value is None else json.dumps(value, ensure_ascii=False)
