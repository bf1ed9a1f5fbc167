"""The short way to a table's shared screen, for typing with a remote."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.models.codes import CODE_LENGTH, read_code


@require_safe
def ask_for_code(request: HttpRequest) -> HttpResponse:
    if "code" in request.GET:
        return open_screen(request, request.GET["code"])
    return render(request, "lobby/tv_code.html")


@require_safe
def open_screen(request: HttpRequest, code: str) -> HttpResponse:
    if len(read_code(code)) == CODE_LENGTH:
        return redirect("table_screen", read_code(code))
    error = gettext("A table code has %(length)s letters and digits.") % {"length": CODE_LENGTH}
    return render(request, "lobby/tv_code.html", {"error": error, "typed_code": code}, status=404)
