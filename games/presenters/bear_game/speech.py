"""What players say: statements, ballots with a reason, questions and answers."""

from collections.abc import Callable
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.presenters.bear_game import understood
from games.presenters.bear_game.catalogue import wording
from games.presenters.bear_game.voices import in_voice_of
from games.presenters.bear_game.words import Seats, about, name, names
from games.presenters.scene import Line, sentence
from games.rules.bear_game.record import Saying, Topic

Data = dict[str, Any]


def _saying_key(data: Data) -> str:
    key, target = data["saying"], data["target"]
    if target == data["seat"]:
        return f"{key}.self"
    if key == Saying.CLAIM_GURU and target is None:
        return f"{key}.bare"
    return f"{key}.other" if key == Saying.CLAIM_HEALER and target is not None else key


def _statement(data: Data, seats: Seats, variant: int) -> Line:
    key = _saying_key(data)
    tone = "bg-said bg-claim" if key.startswith("claim") else "bg-said"
    return Line(_speech(key, data, seats, variant), tone=tone, talk=True, announce=True)


def _ballot(data: Data, seats: Seats, variant: int) -> Line:
    changed = data["previous"] is not None
    if data["reason"]:
        return Line(_speech("vote.changed" if changed else "vote", data, seats, variant), tone="bg-said", talk=True)
    if changed:
        text = gettext("%(voter)s changes their vote from %(previous)s to %(name)s.")
        return Line(about(text, seats, voter=data["seat"], previous=data["previous"], name=data["target"]))
    return Line(about(gettext("%(voter)s votes for %(name)s."), seats, voter=data["seat"], name=data["target"]))


def _question(data: Data, seats: Seats, variant: int) -> Line:
    return Line(_speech(f"ask.{data['topic']}", data, seats, variant), tone="bg-said", talk=True, announce=True)


def _answer(data: Data, seats: Seats, variant: int) -> Line:
    if data["topic"] == Topic.ROLE:
        key = "role" if data["saying"] == Saying.DEFEND else _saying_key(data)
    else:
        key = f"why.{data['saying']}" if data["topic"] == Topic.WHY else "suspect"
    told = sentence(
        gettext("%(speaker)s, to %(names)s: “%(speech)s”"),
        speaker=_speaker(data, seats),
        names=names(seats, data["to"]),
        speech=_words(key, {"wording": [variant]} | data, seats, variant),
    )
    return Line(told, tone="bg-said bg-answer", talk=True, announce=True)


def _heard(data: Data, seats: Seats, variant: int) -> Line:
    """Only in the log: the chat has the author's own words."""
    what = understood.phrases(seats, data["seat"], [(data["saying"], data["target"])])
    text = gettext("Heard from %(name)s: %(what)s")
    return Line(sentence(text, name=name(seats, data["seat"]), what=what), tone="aside")


def _unsaid(data: Data, seats: Seats, variant: int) -> Line:
    what = understood.phrases(seats, data["seat"], data["sayings"])
    text = gettext("%(name)s takes back: %(what)s")
    return Line(sentence(text, name=name(seats, data["seat"]), what=what), tone="aside", talk=True, announce=True)


def _speech(key: str, data: Data, seats: Seats, variant: int) -> SafeString:
    speech = _words(key, data, seats, variant)
    return sentence(gettext("%(speaker)s: “%(speech)s”"), speaker=_speaker(data, seats), speech=speech)


def _speaker(data: Data, seats: Seats) -> SafeString:
    return format_html("<b>{}</b>", name(seats, data["seat"]))


def _words(key: str, data: Data, seats: Seats, variant: int) -> SafeString:
    def say(key: str, seat: int | None, place: int) -> SafeString:
        named = "" if seat is None else name(seats, seat)
        if "wording" in data:
            return in_voice_of(data["seat"], key, data["wording"][place], name=named)
        # A step has one variant, so the speaker's seat keeps a whole table from using the same words.
        return wording(key, variant + data["seat"], name=named)

    spoken = say(key, data["target"], 0)
    if data.get("reason"):
        spoken = format_html("{} {}", spoken, say(f"reason.{data['reason']}", data["about"], -1))
    return format_html('<span data-speaker="{}">{}</span>', data["seat"], spoken)


SPEECH: dict[str, Callable[[Data, Seats, int], Line]] = {
    "said": _statement,
    "voted": _ballot,
    "asked": _question,
    "answered": _answer,
    "heard": _heard,
    "unsaid": _unsaid,
}
