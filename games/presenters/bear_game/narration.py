"""Events as lines of the log and the chat."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from games.presenters.bear_game import undoing, words
from games.presenters.bear_game.catalogue import wording
from games.presenters.bear_game.speech import SPEECH
from games.presenters.bear_game.words import Seats, about, holders, name, names
from games.presenters.scene import NO_NEWS, Line, sentence
from games.rules.bear_game.record import Role
from games.rules.contract import Event

Data = dict[str, Any]

TONES = {
    "day_began": "bg-heading",
    "night_began": "bg-heading",
    "game_over": "bg-heading",
    "voted_out": "bg-grave",
    "status_report": "bg-grave",
    "draw_warning": "bg-grave",
    "morning": "bg-grave",
    "prompted": NO_NEWS,
}


def lines(event: Event, seats: Seats, variant: int) -> list[Line]:
    kind, data = event.kind, event.data
    if event.secret:
        return [Line(html, tone="bg-secret") for html in SECRETS[kind](data, seats)]
    if kind in SPEECH:
        return [SPEECH[kind](data, seats, variant)]
    if kind == "taken_back":
        return [Line(html, "bg-narration", talk=True, announce=True) for html in undoing.sentences(seats, **data)]
    if kind == "prompted":
        variant += data["seat"]  # a step has one variant, and may have several prompts
    told = wording(_key(kind, data), variant, **_parts(data, seats))
    result = [Line(told, tone=f"bg-narration {TONES.get(kind, '')}".strip(), talk=True, announce=True)]
    if data.get("tally"):
        result.insert(0, Line(count(data["tally"], seats), tone="aside"))
    if kind == "game_over":
        result.append(Line(unmasking(data["roles"], seats), "bg-narration", talk=True, announce=True))
    return result


def _key(kind: str, data: Data) -> str:
    if kind == "vote_called" and (data["again"] or data["named"]):
        return "vote_called.again" if data["again"] else "vote_called.named"
    if kind == "final_words" and data["speech"] > 1:
        return "final_words.second"
    if kind == "morning" and data["killed"] is None:
        return "morning.quiet"
    return f"game_over.{data['outcome']}" if kind == "game_over" else kind


def _parts(data: Data, seats: Seats) -> Data:
    parts = {key: data[key] for key in ("day", "night", "seconds") if key in data}
    if (seat := data.get("seat", data.get("killed"))) is not None:
        parts["name"] = name(seats, seat)
    if group := data.get("named") or data.get("candidates") or data.get("among"):
        parts["names"] = names(seats, group)
    if "bears" in data:
        parts |= {"bears": words.bear_count(data["bears"]), "humans": words.human_count(data["humans"])}
    return parts


def unmasking(roles: Sequence[str], seats: Seats) -> SafeString:
    bears = holders(roles, Role.BEAR)
    text = ngettext("The bear was %(names)s.", "The bears were %(names)s.", len(bears))
    return sentence(text, names=names(seats, bears))


def count(tally: Iterable[Sequence[int]], seats: Seats) -> SafeString:
    counts = ", ".join(format_html("{} {}", name(seats, seat), votes) for seat, votes in tally)
    return sentence(gettext("The count: %(counts)s."), counts=SafeString(counts))


def _roles_dealt(data: Data, seats: Seats) -> list[SafeString]:
    bears = holders(data["roles"], Role.BEAR)
    told = [
        sentence(ngettext("The bear is %(names)s.", "The bears are %(names)s.", len(bears)), names=names(seats, bears))
    ]
    for guru in holders(data["roles"], Role.GURU):
        text = gettext("The Guru is %(name)s, who is shown %(names)s.")
        told.append(sentence(text, name=name(seats, guru), names=names(seats, data["shown"])))
    for healer in holders(data["roles"], Role.HEALER):
        told.append(about(gettext("The Healer is %(name)s."), seats, name=healer))
    return told


def pointing(seats: Seats, bear: int, target: int | None) -> SafeString:
    if target is None:
        return about(gettext("%(bear)s wants to kill nobody."), seats, bear=bear)
    return about(gettext("%(bear)s points at %(name)s."), seats, bear=bear, name=target)


def attack(seats: Seats, target: int | None) -> SafeString:
    if target is None:
        return sentence(gettext("The bears attack nobody."))
    return about(gettext("The bears attack %(name)s."), seats, name=target)


def protection(seats: Seats, target: int | None) -> SafeString:
    if target is None:
        return sentence(gettext("The Healer protects nobody."))
    return about(gettext("The Healer protects %(name)s."), seats, name=target)


def _attacked(data: Data, seats: Seats) -> list[SafeString]:
    lot = [sentence(gettext("The bears disagree, so the lot decides."))] if data["by_lot"] else []
    return [*lot, attack(seats, data["target"])]


def _guru_shown(data: Data, seats: Seats) -> list[SafeString]:
    if data["seat"] is None:
        return [sentence(gettext("The Guru learns that there is no other living bear to show."))]
    return [about(gettext("The Guru learns that %(name)s is a bear."), seats, name=data["seat"])]


SECRETS: dict[str, Callable[[Data, Seats], list[SafeString]]] = {
    "roles_dealt": _roles_dealt,
    "pointed": lambda data, seats: [pointing(seats, data["seat"], data["target"])],
    "attacked": _attacked,
    "protected": lambda data, seats: [protection(seats, data["target"])],
    "saved": lambda data, seats: [about(gettext("The Healer saved %(name)s."), seats, name=data["seat"])],
    "guru_shown": _guru_shown,
    "taken_back": lambda data, seats: undoing.sentences(seats, **data),
}
