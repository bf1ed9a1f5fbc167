"""Admin base classes that allow less than Django's do by default."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from accounts.edits import EditsAdmin


class GuardedAdmin(EditsAdmin):
    """Django lets a query string filter on any column, which would spell out a secret one guess at a time."""

    lookups: tuple[str, ...] = ()  # the only filter parameters that the list accepts
    show_facets = admin.ShowFacets.NEVER
    view_on_site = False
    list_per_page = 50

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in self.lookups and value.isprintable()

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        return False

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Any:
        return super().get_object(request, object_id) if object_id.isprintable() else None


class ReadOnlyAdmin(GuardedAdmin):
    """No row is edited in a form. Actions that need the model's change permission ask for "manage"."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_manage_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)
