"""Events as lines of the log and the chat."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from config.formats import html_listing
from games.presenters.bear_game import casts, deeds, undoing, words
from games.presenters.bear_game.catalogue import wording
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.speech import SPEECH
from games.presenters.bear_game.words import Seats, about, joined, name, names
from games.presenters.scene import NO_NEWS, Line, sentence
from games.rules.bear_game.record import BEAR, HUMAN, Dart
from games.rules.bear_game.role import ROLES, NightRole, bears_of
from games.rules.contract import Event

Data = dict[str, Any]

TONES = {
    "day_began": "bg-heading",
    "night_began": "bg-heading",
    "game_over": "bg-heading",
    "last_call": "bg-grave",
    "voted_out": "bg-grave",
    "status_report": "bg-grave",
    "draw_warning": "bg-grave",
    "morning": "bg-grave",
    "dart": "bg-grave",
    "card_shown": "bg-grave",
    "prompted": NO_NEWS,
}
WHO_IS_OUT = {"voted_out": "seat", "morning": "killed", "dart": "target"}  # the field that holds that seat


def lines(event: Event, seats: Seats, variant: int) -> list[Line]:
    kind, data = event.kind, event.data
    if event.secret:
        return [Line(html, tone="bg-secret") for html in _secret(kind, data, seats, variant)]
    if kind in SPEECH:
        return [SPEECH[kind](data, seats, variant)]
    tone = f"bg-narration {TONES.get(kind, '')}".strip()
    result = [Line(html, tone, talk=True, announce=True) for html in _told(kind, data, seats, variant)]
    result += [Line(html, "bg-narration", talk=True, announce=True) for html in _revealed(kind, data, seats)]
    return [Line(count(data["tally"], seats), tone="aside"), *result] if data.get("tally") else result


def _told(kind: str, data: Data, seats: Seats, variant: int) -> list[SafeString]:
    if kind == "taken_back":
        return undoing.sentences(seats, **data)
    if kind == "card_shown":
        return [showing(seats, data["seat"], data["card"])]
    if kind == "dart":
        return [deeds.dart(seats, Dart(data["seat"], data["target"]))]
    if kind == "prompted":
        variant += data["seat"]  # a step has one variant, and may have several prompts
    return [wording(_key(kind, data), variant, **_parts(data, seats))]


def _revealed(kind: str, data: Data, seats: Seats) -> list[SafeString]:
    """The cards that an event turns over."""
    if kind == "game_over":
        return [unmasking(data["roles"], seats, data.get("also_won", ()))]
    if "cast" in data:
        return [escape(casts.announced(data["cast"]))]
    if kind in WHO_IS_OUT and "card" in data:
        return [WORDS[data["card"]].was(seats, data[WHO_IS_OUT[kind]])]
    return []


def ending_key(outcome: str, has_humans: bool) -> str:
    return f"game_over.{outcome}" if has_humans or outcome != "bears" else "game_over.bears.alone"


def _key(kind: str, data: Data) -> str:
    if "over_days" in data:
        return f"{kind}.over_days"
    if kind == "last_call":
        return {0: "last_call.empty", 1: "last_call"}.get(len(data["leaders"]), "last_call.tie")
    if kind == "vote_called" and (data["again"] or data["named"]):
        return "vote_called.again" if data["again"] else "vote_called.named"
    if kind == "final_words" and data["speech"] > 1:
        return "final_words.second"
    if kind == "morning" and data["killed"] is None:
        return "morning.quiet"
    if kind == "voted_out" and "card" in data:
        return "voted_out.shown"
    if kind == "healer_called" and "roles" in data:
        return "healer_called.others"
    return ending_key(data["outcome"], "no_humans" not in data) if kind == "game_over" else kind


def _parts(data: Data, seats: Seats) -> Data:
    parts = {key: data[key] for key in ("day", "night", "seconds") if key in data}
    if (seat := data.get("seat", data.get("killed"))) is not None:
        parts["name"] = name(seats, seat)
    if group := data.get("named") or data.get("candidates") or data.get("among") or data.get("leaders"):
        parts["names"] = names(seats, group)
    if "bears" in data:
        parts |= {"bears": words.bear_count(data["bears"]), "humans": words.human_count(data["humans"])}
    return parts | {"roles": words.role_names(data.get("roles", ()))}


def showing(seats: Seats, seat: int, role: str) -> SafeString:
    text = gettext("%(name)s shows their card, and is %(role)s.")
    return joined(sentence(text, name=name(seats, seat), role=WORDS[role].named), gettext(WORDS[role].shown))


def unmasking(roles: Sequence[str], seats: Seats, lone_winners: Sequence[int] = ()) -> SafeString:
    """The bears, whoever helped them, and whoever won alone."""
    bears = bears_of(roles)
    text = ngettext("The bear was %(names)s.", "The bears were %(names)s.", len(bears))
    helpers = (seat for seat, role in enumerate(roles) if ROLES[role].side == "bears" and seat not in bears)
    return joined(
        sentence(text, names=names(seats, bears)),
        *(WORDS[roles[seat]].was(seats, seat) for seat in helpers),
        *(deeds.lone_win(seats, seat, roles[seat]) for seat in lone_winners),
    )


def count(tally: Iterable[Sequence[int]], seats: Seats) -> SafeString:
    counts = (format_html("{} {}", name(seats, seat), votes) for seat, votes in tally)
    return sentence(gettext("The count: %(counts)s."), counts=html_listing(counts, brief=True))


def _secret(kind: str, data: Data, seats: Seats, variant: int) -> list[SafeString]:
    if kind in SPEECH:
        return [SPEECH[kind](data, seats, variant).html]
    if kind in SECRETS:
        return SECRETS[kind](data, seats)
    role = next(role for role in ROLES.values() if isinstance(role, NightRole) and role.event == kind)
    return [deeds.move(seats, role.key, data["target"])]


def _roles_dealt(data: Data, seats: Seats) -> list[SafeString]:
    roles = data["roles"]
    bears = bears_of(roles)
    text = ngettext("The bear is %(names)s.", "The bears are %(names)s.", len(bears))
    special = sorted({*roles} - {BEAR, HUMAN}, key=words.role_order)
    dealt = (told for role in special for told in WORDS[role].dealt(roles, data["shown"], seats))
    return [sentence(text, names=names(seats, bears)), *dealt]


def _attacked(data: Data, seats: Seats) -> list[SafeString]:
    lot = [sentence(gettext("The bears disagree, so the lot decides."))] if data["by_lot"] else []
    return [*lot, deeds.attack(seats, data["target"])]


def _guru_shown(data: Data, seats: Seats) -> list[SafeString]:
    if data["seat"] is None:
        return [sentence(gettext("The Guru learns that there is no other living bear to show."))]
    return [about(gettext("The Guru learns that %(name)s is a bear."), seats, name=data["seat"])]


SECRETS: dict[str, Callable[[Data, Seats], list[SafeString]]] = {
    "roles_dealt": _roles_dealt,
    "pointed": lambda data, seats: [deeds.pointing(seats, data["seat"], data["target"])],
    "attacked": _attacked,
    "found": lambda data, seats: [deeds.finding(seats, data["role"], data["target"], data["finding"])],
    "saved": lambda data, seats: [about(gettext("The Healer saved %(name)s."), seats, name=data["seat"])],
    "guru_shown": _guru_shown,
    "taken_back": lambda data, seats: undoing.sentences(seats, **data),
}
