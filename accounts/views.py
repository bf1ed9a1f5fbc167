from typing import Any, cast

from allauth.account import views as allauth
from django import forms
from django.contrib import messages
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from accounts import home_screen, profiles
from accounts.decorators import account_required, needs_cache
from accounts.forms import ConfirmPasswordForm, EmailForm, ProfileForm
from accounts.languages import is_offered, remember_language
from accounts.mail import mail_is_printed
from accounts.models import User
from accounts.reading_aids import AIDS, chosen_aids, remember_aids
from accounts.refusals import refused
from accounts.returning import with_way_back


class SignUpView(allauth.SignupView):
    def get_initial(self) -> dict[str, Any]:
        guest = getattr(self.request, "guest", None)
        return {**super().get_initial(), "display_name": guest.display_name if guest else ""}

    def form_valid(self, form: forms.Form) -> HttpResponse:
        try:
            return super().form_valid(form)
        except IntegrityError:  # The form was sent twice at once.
            form.add_error(None, _("This account was created a moment ago. If that was you, sign in."))
            return self.form_invalid(form)


class ResetRequestView(allauth.PasswordResetView):
    def get_success_url(self) -> str:
        # allauth would go straight to `next`, which belongs after the last step.
        return with_way_back(self.request, reverse("account_reset_password_done"))


def sign_out(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and request.user.is_anonymous and SESSION_KEY in request.session:
        request.session.flush()  # A banned user's, which allauth takes for signed out already.
    return allauth.logout(request)


def reset_requested(request: HttpRequest) -> HttpResponse:
    return render(request, "account/password_reset_done.html", {"printed": mail_is_printed()})


@login_required
def account_settings(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = ProfileForm(user, _posted(request))
    if not form.is_valid():
        return render(request, "accounts/settings.html", {"form": form})
    profiles.update_profile(user, **form.edits())
    with translation.override(user.language or translation.get_language()):
        messages.success(request, _("Your settings are saved."))
    response = redirect("account_settings")
    remember_language(request, response, user.language)
    return response


@sensitive_post_parameters("password")
@account_required
def change_email(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = EmailForm(data=_posted(request), user=user, initial={"email": user.email})
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    profiles.change_email(user, form.cleaned_data["email"])
    messages.success(request, _("Your email address is saved.") if user.email else _("Your email address is removed."))
    return redirect("account_settings")


@sensitive_post_parameters("password")
@login_required
@needs_cache
def delete_account(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = forms.Form(_posted(request)) if user.is_guest else ConfirmPasswordForm(data=_posted(request), user=user)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    profiles.delete_account(user)
    request.session.flush()
    messages.success(request, _("Your account is deleted."))
    return redirect("/")


@sensitive_post_parameters("token")
@require_http_methods(["GET", "HEAD", "POST"])
def open_from_home_screen(request: HttpRequest) -> HttpResponse:
    """The app starts here every time, and only the first finds nobody signed in."""
    posted = request.method == "POST"
    if request.user.is_authenticated or (posted and home_screen.sign_in(request, request.POST.get("token", ""))):
        return HttpResponseRedirect("/#")  # with no fragment of its own, a redirect keeps the token
    return render(request, "accounts/home_screen.html", {"spent": posted}, status=410 if posted else 200)


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    language = request.POST.get("language", "").strip().lower()
    if not is_offered(language):
        return refused(request, _("The site is not available in that language."), status=400)
    if request.user.is_authenticated:
        profiles.update_profile(request.user, language=language)
    response = _back(request)
    remember_language(request, response, language)
    return response


@require_POST
def set_reading_aid(request: HttpRequest) -> HttpResponse:
    on, off = ({request.POST[name].strip().lower()} if name in request.POST else set() for name in ("on", "off"))
    if not on | off or not on | off <= AIDS:
        return refused(request, _("Choose larger text or reading aloud."), status=400)
    response = _back(request)
    remember_aids(request, response, (chosen_aids(request) | on) - off)
    return response


def _back(request: HttpRequest) -> HttpResponse:
    back = request.POST.get("next") or request.headers.get("Referer", "")
    return HttpResponseRedirect(back if url_has_allowed_host_and_scheme(back, request.get_host()) else "/")


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None
