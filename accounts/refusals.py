"""Pages that turn a visitor away, with the cause."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User


def banned(request: HttpRequest, user: User) -> HttpResponse:
    return render(request, "accounts/banned.html", {"reason": user.ban_reason}, status=403)


def refused(request: HttpRequest, cause: str, status: int) -> HttpResponse:
    return render(request, "accounts/refused.html", {"cause": cause}, status=status)
