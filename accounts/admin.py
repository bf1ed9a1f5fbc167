"""Users and bans in the staff admin."""

from typing import Any

from allauth.account.admin import EmailAddress
from allauth.account.decorators import secure_admin_login
from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.forms import UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.decorators import guest_as_anonymous
from accounts.edits import EditsAdmin
from accounts.models import User
from accounts.names import clean_name
from accounts.profiles import delete_account
from accounts.signals import profile_changed

# Staff sign in on the site's own page, where failed attempts are limited.
admin.site.login = guest_as_anonymous(secure_admin_login(admin.site.login))  # type: ignore[method-assign]
# It would only be a second place to edit the address on the user's page.
admin.site.unregister(EmailAddress)

POWERS = ("is_staff", "is_superuser", "groups", "user_permissions")


class BanForm(ActionForm):
    reason = forms.CharField(label=_("Reason, for a ban:"), required=False, max_length=200)


class UserForm(UserChangeForm):
    def clean_display_name(self) -> str:
        name = self.cleaned_data["display_name"]
        return clean_name(name) if "display_name" in self.changed_data else name


@admin.register(User)
class UserAdmin(DjangoUserAdmin, EditsAdmin):
    form = UserForm
    action_form = BanForm
    actions = ["ban", "lift_ban"]
    list_display = ["display_name", "username", "email", "is_guest", "is_active", "ban_reason", "last_seen"]
    list_filter = ["is_active", "is_guest", "is_staff"]
    search_fields = ["display_name", "username", "email", "=public_id"]
    ordering = ["-last_seen"]
    view_on_site = False
    readonly_fields = ["public_id", "email", "is_guest", "is_active", "ban_reason", "date_joined", "last_seen"]
    fieldsets = [
        (None, {"fields": ["display_name", "avatar", "public_id", "is_guest", "date_joined", "last_seen"]}),
        (_("Signing in"), {"fields": ["username", "email", "password"]}),
        (_("Ban"), {"fields": ["is_active", "ban_reason"], "description": _("Ban or lift a ban from the user list.")}),
        (_("Staff powers"), {"fields": POWERS}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        return [*self.readonly_fields, *(() if request.user.is_superuser else POWERS)]

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and _may_manage(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_delete_permission(request, obj) and _may_manage(request, obj)

    def save_model(self, request: HttpRequest, obj: Any, form: forms.ModelForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and (fields := {"display_name", "avatar"} & set(form.changed_data)):
            profile_changed.send(User, user=obj, fields=fields)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[list, dict, set, list]:
        # Django would list related rows, which `account_deleting` detaches and which may hold a running game's secrets.
        forbidden = {str(_("staff"))} if any(not _may_manage(request, user) for user in objs) else set()
        return [str(user) for user in objs], {User._meta.verbose_name_plural: len(objs)}, forbidden, []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_account(user)

    @admin.action(description=_("Ban selected users"), permissions=["change"])
    def ban(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        reason = request.POST.get("reason", "").strip()
        if not reason:
            self.message_user(request, _("Give a reason. The banned player will see it."), messages.ERROR)
            return
        users = self._others_within_reach(request, queryset)
        for user in users:
            user.ban(reason)
            self.log_change(request, user, f"Banned: {reason}")
        report = ngettext("Banned %(count)d user.", "Banned %(count)d users.", len(users))
        self.message_user(request, report % {"count": len(users)})

    @admin.action(description=_("Lift the ban on selected users"), permissions=["change"])
    def lift_ban(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        users = self._others_within_reach(request, queryset.filter(is_active=False))
        for user in users:
            user.lift_ban()
            self.log_change(request, user, "Ban lifted")
        report = ngettext("Lifted %(count)d ban.", "Lifted %(count)d bans.", len(users))
        self.message_user(request, report % {"count": len(users)})

    def _others_within_reach(self, request: HttpRequest, queryset: QuerySet[User]) -> list[User]:
        users = [user for user in queryset if user != request.user and _may_manage(request, user)]
        if len(users) < len(queryset):
            note = _("Some were left out: you cannot ban yourself, and only a superuser manages staff.")
            self.message_user(request, note, messages.WARNING)
        return users


def _may_manage(request: HttpRequest, user: User | None) -> bool:
    """Otherwise any staff member could take over a superuser by setting their password."""
    return user is None or request.user.is_superuser or not (user.is_staff or user.is_superuser)
