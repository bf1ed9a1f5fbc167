from typing import Any

from django.contrib import admin
from django.db.models import PositiveIntegerField, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from games.admin.guarded import GuardedAdmin, ReadOnlyAdmin
from games.forms.numbers import DigitsInput
from games.models import LedgerEntry, StoreTerms
from games.models.hats import HATS
from games.registry import DEFINITIONS


@admin.register(StoreTerms)
class StoreTermsAdmin(GuardedAdmin):
    """One form, for the one row, whether or not it has ever been saved."""

    formfield_overrides = {PositiveIntegerField: {"widget": DigitsInput}}

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        payouts = [(game.title, StoreTerms.columns_of(game)) for game in DEFINITIONS.values()]
        sections = [(_("Store"), ["starting_honey", "die_price"]), *payouts, (_("The daily case"), ["case_solved"])]
        sections.append((_("Prices of hats"), [f"hat_{hat}" for hat in HATS]))
        return [(title, {"fields": fields}) for title, fields in sections if fields]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> StoreTerms:
        return StoreTerms.current()

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return redirect("admin:games_storeterms_change", 1)

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        context |= {"title": context["subtitle"], "subtitle": None, "show_save_and_continue": False}
        return super().render_change_form(request, context, *args, **kwargs)


@admin.register(LedgerEntry)
class LedgerAdmin(ReadOnlyAdmin):
    list_display = ["created_at", "wallet", "reason", "honey", "dice", "match_name"]
    list_display_links = None
    list_filter = ["reason"]
    lookups = ("reason__exact",)
    search_fields = ["wallet__user__display_name", "wallet__user__username", "=wallet__user__public_id"]
    search_help_text = _("Search by a player's name or public id.")
    ordering = ["-pk"]
    show_full_result_count = False
    actions = None
    fields = ["created_at", "wallet", "reason", "honey", "dice", "match_name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[LedgerEntry]:
        return super().get_queryset(request).select_related("wallet__user", "match").defer("match__state")

    @admin.display(description=_("match"))
    def match_name(self, entry: LedgerEntry) -> str | None:
        return entry.match.public_id if entry.match else None
