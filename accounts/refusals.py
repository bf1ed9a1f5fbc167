"""Pages that turn a visitor away, with the cause."""

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User


def banned(request: HttpRequest, user: User) -> HttpResponse:
    context = {"banned": user, "signed_in": request.session.get(SESSION_KEY) == str(user.pk)}
    return render(request, "accounts/banned.html", context, status=403)


def refused(request: HttpRequest, cause: str, status: int) -> HttpResponse:
    return render(request, "accounts/refused.html", {"cause": cause}, status=status)
