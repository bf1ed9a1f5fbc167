"""Everything that is posted at a table. The change comes back through the socket, so success has no body."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext, gettext_noop
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.avatars import AVATARS
from accounts.models import User
from accounts.names import clean_name
from accounts.profiles import update_profile
from games.bots.contract import Level
from games.forms.moves import read_move, read_number
from games.live.painter import render_fragment
from games.live.viewport import partial
from games.models import Member
from games.models.codes import new_token
from games.presenters.scene import Fragment
from games.rules.contract import Refusal
from games.services import chat, hosting, lobby, play, store
from games.views.doors import for_members

Place = Member.Place

MAX_KEY_LENGTH = 40


def _move(code: str, user: int, post: QueryDict) -> None:
    play.make_move(code, user, read_move({**post.dict(), "seats": post.getlist("seats")}))


def _say(code: str, user: int, post: QueryDict) -> None:
    chat.say(code, user, post.get("text", ""), post.get("channel", ""), request_key(post))


def _buy(code: str, user: int, post: QueryDict) -> None:
    store.buy_dice(user, read_number("count", post.get("count", 1)), request_key(post))


def _change_place(code: str, user: int, post: QueryDict) -> None:
    lobby.change_place(code, user, _choice(post, "place", [Place.PLAYER, Place.NARRATOR, Place.SPECTATOR]))


def _rename(code: str, user_id: int, post: QueryDict) -> None:
    user = User.objects.get(pk=user_id)
    name, avatar = _name(post), _choice(post, "avatar", [user.avatar, *AVATARS])
    lobby.rename(code, user_id, name, avatar)
    if user.is_guest:
        update_profile(user, display_name=name, avatar=avatar)


def _add_bot(code: str, user: int, post: QueryDict) -> None:
    hosting.add_bots(code, user, level=_choice(post, "level", [Level.HARD, Level.EASY]))


def _use_preset(code: str, user: int, post: QueryDict) -> None:
    hosting.configure(code, user, {"preset": post.get("preset")})
    if _on(post, "start"):
        hosting.start(code, user)


ACTIONS: dict[str, Callable[[str, int, QueryDict], None]] = {
    "move": _move,
    "say": _say,
    "buy": _buy,
    "auto": lambda code, user, post: play.set_auto(code, user, _on(post)),
    "return": lambda code, user, post: play.take_seat_back(code, user),
    "skip": lambda code, user, post: play.skip_to_result(code, user),
    "ready": lambda code, user, post: lobby.set_ready(code, user, _on(post)),
    "place": _change_place,
    "rename": _rename,
    "contribute": lambda code, user, post: lobby.contribute(code, user, post.get("value", "")),
    "leave": lambda code, user, post: lobby.leave(code, user),
    "report": lambda code, user, post: chat.report(code, user, _printable(post.get("message", ""))),
    "add-bot": _add_bot,
    "add-player": lambda code, user, post: hosting.add_deviceless(code, user, _name(post)),
    "remove": lambda code, user, post: hosting.remove(code, user, _member(post)),
    "ban": lambda code, user, post: hosting.remove(code, user, _member(post), ban=True),
    "lift-ban": lambda code, user, post: hosting.lift_ban(code, user, _member(post)),
    "mute": lambda code, user, post: hosting.set_muted(code, user, _member(post), _on(post)),
    "hand-over": lambda code, user, post: hosting.hand_over(code, user, _member(post)),
    "preset": _use_preset,
    "start": lambda code, user, post: hosting.start(code, user),
    "pause": lambda code, user, post: hosting.set_paused(code, user, _on(post)),
    "lobby": lambda code, user, post: hosting.back_to_lobby(code, user),
    "close": lambda code, user, post: hosting.close(code, user),
}


@require_POST
@for_members
def act(request: HttpRequest, member: Member, action: str) -> HttpResponse:
    if action not in ACTIONS:
        raise Http404
    ACTIONS[action](member.lobby.code, member.user_id or 0, request.POST)
    if action in ("leave", "close"):
        home = redirect("home")
        return HttpResponseClientRedirect(home.url) if request.headers.get("HX-Request") else home
    if action == "report":
        thanks = Fragment("table/notice.html", {"text": gettext("Thank you. Site staff will look at that message.")})
        return HttpResponse(partial("notice", render_fragment(thanks), "innerHTML"))
    return HttpResponse(status=204)


def request_key(post: QueryDict) -> str:
    """The name under which a repeated request is recognised. Without one, each request counts."""
    return _printable(post.get("key", "")) or new_token()


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text[:MAX_KEY_LENGTH]))


def _on(post: QueryDict, field: str = "on") -> bool:
    return post.get(field) in ("1", "on", "true")


def _member(post: QueryDict) -> int:
    return read_number("member", post.get("member"))


def _name(post: QueryDict) -> str:
    try:
        return clean_name(post.get("name", ""))
    except ValidationError as error:
        raise Refusal("bad_name", "%(reason)s", reason=error.messages[0]) from None


def _choice(post: QueryDict, field: str, choices: list[str]) -> str:
    """The first choice is the default."""
    value = post.get(field) or choices[0]
    if value not in choices:
        raise Refusal("bad_choice", gettext_noop("That is not one of the choices for “%(name)s”."), name=field)
    return value
