"""Choosing how to be told: this browser, mail, and quiet hours."""

import logging
from base64 import b64encode
from pathlib import Path
from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.staticfiles import finders
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import limits
from accounts.models import User
from accounts.refusals import refused
from games.forms.alerts import QuietHoursForm, SubscriptionForm, browsers_zone
from games.models import AlertSettings
from games.services.alerts import contacts, mail, mail_links, push_key
from games.services.alerts.failures import Undelivered

logger = logging.getLogger(__name__)

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@page_or_form
@login_required
def settings_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    saved = AlertSettings.of(user.pk)
    form = QuietHoursForm(request.POST if request.method == "POST" else None, initial=model_to_dict(saved))
    if form.is_valid():
        contacts.change_settings(user.pk, **form.cleaned_data)
        messages.success(request, gettext("Your settings are saved."))
        return redirect("alert_settings")
    context = {"form": form, "has_zone": saved.zone or form.is_bound, "mail_is_offered": mail.is_offered()}
    context["gets_mail"] = contacts.mailbox(user.pk).exists()
    return render(request, "alerts/settings.html", context, status=422 if form.is_bound else 200)


@page_or_form
def browser(request: HttpRequest) -> HttpResponse:
    """For alerts.js: this browser's subscription, which a POST begins or ends."""
    if not request.user.is_authenticated or not (session_key := request.session.session_key):
        return JsonResponse({"errors": {"user": [gettext("Join a table or sign in first.")]}}, status=403)
    if "stop" in request.POST:
        contacts.end_browser(session_key)
    elif request.method == "POST":
        if not (form := SubscriptionForm(request.POST)).is_valid():
            return JsonResponse({"errors": form.errors}, status=422)
        contacts.subscribe(request.user.pk, session_key, get_language(), **form.cleaned_data)
    own = contacts.browsers().filter(user=request.user.pk, session_key=session_key).first()
    key = b64encode(push_key.public_key()).decode()
    return JsonResponse({"key": key, "endpoint": own and own.address, "csrf": get_token(request)})


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """A subscription belongs to a service worker's address, and those of static files change with each release."""
    script = Path(str(finders.find("js/notifier.js"))).read_bytes()
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@require_POST
@login_required
def choose_mail(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if "stop" in request.POST:
        contacts.mailbox(user.pk).delete()
        messages.success(request, gettext("You will get no more mail about your tables."))
        return redirect("alert_settings")
    if not mail.is_offered():
        return refused(request, gettext("This site sends no mail about tables."), status=409)
    if not user.email:
        return refused(request, gettext("Your account has no email address."), status=409)
    try:
        limits.check("confirm", user.pk)
        limits.check("confirm", user.email)
        limits.check("mail", limits.client_address(request))
        mail.ask_to_confirm(user)
    except limits.LimitReached as limit:
        return refused(request, limit.message, status=429)
    except Undelivered as failure:
        logger.error("The mail server failed with %s", failure)
        return refused(request, gettext("The site could not send the mail. Try again in a few minutes."), status=503)
    messages.success(
        request, gettext("A link is on its way to %(address)s. Open it to confirm.") % {"address": user.email}
    )
    return redirect("alert_settings")


@page_or_form
def confirm_mail(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST confirms, since mail filters fetch every link. It may be opened in any browser."""
    user, done = mail_links.user_of(mail_links.CONFIRM, token), request.method == "POST"
    zone = browsers_zone(request.POST.get("zone", ""))
    if user is None or (done and not contacts.confirm_address(user, get_language(), zone)):
        cause = gettext("That link has expired, or was cut short. Ask for a new one in your notification settings.")
        return refused(request, cause, status=404)
    return render(request, "alerts/confirm.html", {"reader": user, "done": done})


@csrf_exempt  # a mail program posts here with no cookies (RFC 8058), and the link is proof enough
@page_or_form
def stop_mail(request: HttpRequest, token: str) -> HttpResponse:
    if (user := mail_links.user_of(mail_links.STOP, token)) is None:
        cause = gettext("That link was cut short, or is for an address that the site no longer has.")
        return refused(request, cause, status=404)
    if request.method == "POST":
        contacts.mailbox(user.pk).delete()
    return render(request, "alerts/stop.html", {"reader": user, "done": not contacts.mailbox(user.pk).exists()})
