"""What a player can say or ask with one tap."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, gettext_noop
from msgspec import Struct

from games.presenters.bear_game.pickers import Picker, Sheet
from games.presenters.bear_game.words import Seats
from games.presenters.engines import url
from games.presenters.partials import EACH_SEAT, cached_partial
from games.presenters.scene import Scene
from games.rules.bear_game.record import Saying, Topic
from games.rules.bear_game.view import View

SAYINGS = {
    Saying.ACCUSE: (gettext_noop("Accuse"), gettext_noop("Who do you say is a bear?")),
    Saying.DEFEND: (gettext_noop("Defend"), gettext_noop("Who do you say is no bear?")),
    Saying.CLAIM_GURU: (gettext_noop("Claim Guru"), gettext_noop("Say that you are the Guru. Which bear do you name?")),
    Saying.CLAIM_HEALER: (gettext_noop("Claim Healer"), gettext_noop("Say that you are the Healer.")),
}
TOPICS = {
    Topic.SUSPECT: gettext_noop("Whom do you suspect?"),
    Topic.WHY: gettext_noop("Why did you say that?"),
    Topic.ROLE: gettext_noop("What are you?"),
}


class Speaker(Struct, frozen=True):
    """All that their sheets are built from. Most moves change none of it."""

    seat: int
    seats: Seats
    living: tuple[int, ...]
    step: int
    after_a_night: bool
    actions: tuple[str, ...]
    said: tuple[tuple[str, int | None], ...]  # in this step: each kind, and its target


def sayings(scene: Scene) -> SafeString:
    """The one button and its sheet, or nothing."""
    view: View = scene.view
    me, today = scene.viewer, view.days[-1].statements if view.days else ()
    said = tuple((each.kind, each.target) for each in today if each.seat == me and each.step == view.step)
    offered = tuple(kind for kind in (*SAYINGS, "ask") if kind in view.actions)
    speaker = Speaker(me, scene.seats, view.living, view.step, view.day > 1, offered, said)
    return _drawn(get_language(), speaker, scene.code) if offered else SafeString()


@cached_partial("bear_game/sayings.jinja", EACH_SEAT)
def _drawn(speaker: Speaker, code: str) -> dict[str, Any]:
    sheets = [_statement(speaker, saying) for saying in SAYINGS if saying in speaker.actions]
    sheets += [_question(speaker)] if "ask" in speaker.actions else []
    return {"sheets": sheets, "step": speaker.step, "move_url": url("table_move", code)}


def _statement(speaker: Speaker, saying: Saying) -> Sheet:
    options = {
        Saying.ACCUSE: _others(speaker),
        Saying.DEFEND: speaker.living,
        Saying.CLAIM_GURU: tuple(seat for seat in range(len(speaker.seats)) if seat != speaker.seat),
        Saying.CLAIM_HEALER: speaker.living if speaker.after_a_night else (),
    }
    label, title = map(gettext, SAYINGS[saying])
    nobody = ""
    if saying is Saying.CLAIM_HEALER:
        nobody = gettext("I am the Healer")
        title = gettext("Say that you are the Healer. Whom did you protect?") if speaker.after_a_night else title
    chosen = tuple(target for kind, target in speaker.said if kind == saying)
    picker = Picker(saying.value, title, speaker.seats, options[saying], chosen, nobody)
    return Sheet(f"say-{saying}-{speaker.step}", label, picker)


def _question(speaker: Speaker) -> Sheet:
    topics = tuple((topic.value, gettext(label)) for topic, label in TOPICS.items())
    title = gettext("Choose a question, then whom to ask.")
    picker = Picker("ask", title, speaker.seats, _others(speaker), topics=topics)
    return Sheet(f"ask-{speaker.step}", gettext("Ask"), picker)


def _others(speaker: Speaker) -> tuple[int, ...]:
    return tuple(seat for seat in speaker.living if seat != speaker.seat)
