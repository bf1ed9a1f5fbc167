"""What the actions share: the check of who is asking, the form, and the answer."""

from collections.abc import Callable
from functools import partial, update_wrapper

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_POST

from games.forms.actions import ActionForm
from games.models import Member
from games.views.decorators import member_required

Answer = Callable[[HttpRequest], HttpResponse]


def no_content(request: HttpRequest) -> HttpResponse:
    return HttpResponse(status=204)


class Action:
    """A view made from a function of the table's code, the user's id and the form's fields."""

    def __init__(self, form: type[ActionForm], answer: Answer, function: Callable[..., None]) -> None:
        self._form, self._answer, self._function = form, answer, function
        self._view = require_POST(member_required(self.respond))
        update_wrapper(self, function)

    def __call__(self, request: HttpRequest, code: str) -> HttpResponse:
        return self._view(request, code)

    def perform(self, code: str, user_id: int, data: QueryDict) -> None:
        """Raises Refusal. The host admin calls this too, and answers in its own way."""
        self._function(code, user_id, **self._form.read(data))

    def respond(self, request: HttpRequest, member: Member) -> HttpResponse:
        self.perform(member.lobby.code, member.user_id or 0, request.POST)
        return self._answer(request)


def action(form: type[ActionForm] = ActionForm, answer: Answer = no_content) -> Callable[[Callable[..., None]], Action]:
    return partial(Action, form, answer)


@require_POST
@member_required
def unknown(request: HttpRequest, member: Member, action: str) -> HttpResponse:
    raise Http404
