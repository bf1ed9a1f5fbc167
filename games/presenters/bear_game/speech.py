"""What players say: statements, ballots with a reason, questions and answers."""

from collections.abc import Callable
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.presenters.bear_game import understood
from games.presenters.bear_game.catalogue import SAYINGS, wording
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.voices import in_voice_of
from games.presenters.bear_game.words import Seats, about, joined, name, names
from games.presenters.scene import Line, sentence
from games.rules.bear_game.record import Saying, Statement, Topic, claimed_role

Data = dict[str, Any]


def _saying_key(data: Data) -> str:
    """A claim to a house role has no words of its own in the catalogue."""
    key, target = data["saying"], data["target"]
    if claimed_role(key) and key not in SAYINGS:
        return "claim"
    if target == data["seat"]:
        return f"{key}.self"
    if key == Saying.CLAIM_GURU:
        return f"{key}.bare" if target is None else key
    return f"{key}.other" if claimed_role(key) and target is not None else key


def _statement(data: Data, seats: Seats, variant: int) -> Line:
    key = _saying_key(data)
    tone = "bg-said bg-claim" if key.startswith("claim") else "bg-said"
    return Line(_speech(key, data, seats, variant), tone=tone, talk=True, announce=True, is_speech=True)


def _ballot(data: Data, seats: Seats, variant: int) -> Line:
    changed = data["previous"] is not None
    if data["reason"]:
        speech = _speech("vote.changed" if changed else "vote", data, seats, variant)
        return Line(speech, tone="bg-said", talk=True, is_speech=True)
    if changed:
        text = gettext("%(voter)s changes their vote from %(previous)s to %(name)s.")
        return Line(about(text, seats, voter=data["seat"], previous=data["previous"], name=data["target"]))
    return Line(about(gettext("%(voter)s votes for %(name)s."), seats, voter=data["seat"], name=data["target"]))


def _question(data: Data, seats: Seats, variant: int) -> Line:
    key = understood.question_key(data["topic"], data.get("about"))
    return Line(_speech(key, data, seats, variant), tone="bg-said", talk=True, announce=True, is_speech=True)


def _answer_key(data: Data) -> str:
    topic, saying = data["topic"], data["saying"]
    if topic == Topic.ROLE:
        return "role" if saying == Saying.DEFEND else _saying_key(data)
    if topic in (Topic.BALLOT, Topic.YESTERDAY):
        return "ballot.secret" if saying == "secret" else "ballot.none" if data["target"] is None else "ballot"
    if data["target"] == data["seat"]:
        return "defend.self"
    return f"{topic}.{saying}" if topic in (Topic.WHY, Topic.OPINION) else str(topic)


def _answer(data: Data, seats: Seats, variant: int) -> Line:
    told = sentence(
        gettext("%(speaker)s, to %(names)s: “%(speech)s”"),
        speaker=_speaker(data, seats),
        names=names(seats, data["to"]),
        speech=_words(_answer_key(data), {"wording": [variant]} | data, seats, variant),
    )
    return Line(told, tone="bg-said bg-answer", talk=True, announce=True, is_speech=True)


def _heard(data: Data, seats: Seats, variant: int) -> Line:
    """Only in the log: the chat has the author's own words."""
    what = understood.phrases(
        seats, data["seat"], [(data["saying"], data["target"], data.get("about"), data.get("finding"))]
    )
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
    role = claimed_role(data.get("saying", ""))
    parts = {"role": WORDS[role].named if role else "", "day": data.get("day", 0)}
    parts["about"] = "" if data.get("about") is None else name(seats, data["about"])

    def say(key: str, seat: int | None, place: int) -> SafeString:
        named = "" if seat is None else name(seats, seat)
        if "wording" in data or key not in SAYINGS:
            return in_voice_of(data["seat"], key, data.get("wording", [variant])[place], name=named, **parts)
        # A step has one variant, so the speaker's seat keeps a whole table from using the same words.
        return wording(key, variant + data["seat"], name=named, **parts)

    spoken = say(key, data["target"], 0)
    if role and key == "claim":
        said = Statement(0, data["seat"], data["saying"], data["target"], finding=data.get("finding"))
        spoken = joined(spoken, *WORDS[role].report(said, seats))
    if data.get("reason"):
        spoken = joined(spoken, say(f"reason.{data['reason']}", data["about"], -1))
    return format_html('<span data-speaker="{}">{}</span>', data["seat"], spoken)


SPEECH: dict[str, Callable[[Data, Seats, int], Line]] = {
    "said": _statement,
    "voted": _ballot,
    "asked": _question,
    "answered": _answer,
    "heard": _heard,
    "unsaid": _unsaid,
}
