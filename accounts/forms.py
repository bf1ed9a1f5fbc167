from collections.abc import Collection
from typing import Any

from allauth.account import forms as allauth
from allauth.account.utils import filter_users_by_email
from allauth.core.exceptions import ImmediateHttpResponse
from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.avatars import AVATARS
from accounts.edits import EditsMixin
from accounts.mail import mail_server_answers, offers_reset_links
from accounts.models import User
from accounts.names import clean_name
from accounts.refusals import refused
from accounts.returning import with_way_back


def _email_help() -> str:
    if offers_reset_links():
        return str(_("Used to sign in and to reset a forgotten password. Other players never see it."))
    return str(_("Used to sign in. Other players never see it."))


PASSWORD_HELP = _("At least 8 characters. Not a common password, and not only digits.")
EMAIL_HELP = lazy(_email_help, str)()
NO_AUTOCORRECT = {"autocapitalize": "none", "spellcheck": "false"}


class AvatarPicker(forms.RadioSelect):
    template_name = "accounts/avatar_picker.html"
    taken: Collection[str] = ()

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        if value in self.taken:
            option["attrs"] |= {"disabled": True, "checked": False}
        return option


class PlainLabels(forms.Form):
    """Rewords allauth's fields in the site's voice, and drops placeholders that repeat the label."""

    labels: dict[str, Any] = {}
    help_texts: dict[str, Any] = {"password1": PASSWORD_HELP}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.label = self.labels.get(name, field.label)
            field.help_text = self.help_texts.get(name, field.help_text)


class SignInForm(PlainLabels, allauth.LoginForm):
    labels = {"login": _("Username or email")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs.update(NO_AUTOCORRECT, autocomplete="username")
        reset = with_way_back(self.request, reverse("account_reset_password"))
        self.fields["password"].help_text = format_html('<a href="{}">{}</a>', reset, _("Forgot your password?"))


class SignUpForm(PlainLabels, allauth.SignupForm):
    display_name = forms.CharField(
        label=_("Display name (optional)"),
        required=False,
        help_text=_("What other players see. Leave it empty to use your username."),
        widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto"}),
    )
    field_order = ["username", "display_name", "email", "password1", "password2"]
    help_texts = {"email": EMAIL_HELP, "password1": PASSWORD_HELP}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs.update(NO_AUTOCORRECT)

    def clean_display_name(self) -> str:
        name = self.cleaned_data["display_name"] or self.cleaned_data.get("username")
        return clean_name(name) if name else ""


class NewPasswordForm(PlainLabels, allauth.ResetPasswordKeyForm):
    labels = {"password1": _("New password"), "password2": _("New password (again)")}


class PasswordChangeForm(PlainLabels, allauth.ChangePasswordForm):
    labels = {"oldpassword": _("Current password"), **NewPasswordForm.labels}


class ResetRequestForm(PlainLabels, allauth.ResetPasswordForm):
    def save(self, request: HttpRequest, **kwargs: Any) -> str:
        if not mail_server_answers():
            cause = _("The site could not send the mail. Try again in a few minutes.")
            raise ImmediateHttpResponse(refused(request, str(cause), status=503))
        return super().save(request, **kwargs)


class ConfirmPasswordForm(PlainLabels, allauth.ReauthenticateForm):
    """Wrong passwords here count as failed sign-ins."""

    labels = {"password": _("Current password")}


class EmailForm(ConfirmPasswordForm):
    email = forms.EmailField(label=_("Email (optional)"), required=False, max_length=254, help_text=EMAIL_HELP)
    field_order = ["email", "password"]

    def clean_email(self) -> str:
        email = self.cleaned_data["email"].lower()
        if email and any(owner.pk != self.user.pk for owner in filter_users_by_email(email)):
            raise ValidationError(_("Another account already uses this email address."), code="taken")
        return email


class ProfileForm(EditsMixin, forms.Form):
    display_name = forms.CharField(
        label=_("Display name"),
        help_text=_("What other players see. Up to 24 characters."),
        widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto"}),
    )
    avatar = forms.ChoiceField(label=_("Avatar"), choices=list(AVATARS.items()), widget=AvatarPicker)
    language = forms.ChoiceField(
        label=_("Language"), required=False, choices=[("", _("Same as my browser")), *settings.LANGUAGES]
    )
    listing = forms.ChoiceField(label=_("Show me on the leaderboards"), required=False, choices=User.Listing.choices)

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data, initial={field: getattr(user, field) for field in self.base_fields})

    def clean_display_name(self) -> str:
        name = self.cleaned_data["display_name"]
        # Staff made on the command line may already hold a reserved name, such as "admin".
        return name if name == self.initial["display_name"] else clean_name(name)
