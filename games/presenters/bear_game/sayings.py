"""What a player can say or ask with one tap."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, gettext_noop
from msgspec import Struct
from msgspec.structs import replace

from config.formats import passage
from games.presenters.bear_game.catalogue import wording
from games.presenters.bear_game.pickers import Picker, Sheet
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import Seats, role_name
from games.presenters.engines import url
from games.presenters.partials import EACH_SEAT, cached_partial
from games.presenters.scene import Scene
from games.rules.bear_game.record import CLAIM, Reason, Saying, Topic, is_statement
from games.rules.bear_game.role import ROLES, NightRole
from games.rules.bear_game.view import View

STANCES = {
    Saying.ACCUSE: (gettext_noop("Accuse"), gettext_noop("Who do you say is a bear?")),
    Saying.DEFEND: (gettext_noop("Defend"), gettext_noop("Who do you say is no bear?")),
}
TOPICS = {
    Topic.SUSPECT: gettext_noop("Whom do you suspect?"),
    Topic.WHY: gettext_noop("Why did you say that?"),
    Topic.ROLE: gettext_noop("What are you?"),
}
# For someone who is asked why, and cannot type it.
REASONS = (Reason.HUNCH, Reason.ACCUSED_ME, Reason.FALSE_CLAIM)


class Speaker(Struct, frozen=True):
    """All that their sheets are built from. Most moves change none of it."""

    seat: int
    seats: Seats
    living: tuple[int, ...]
    step: int
    after_a_night: bool
    actions: tuple[str, ...]
    said: tuple[tuple[str, int | None], ...]  # in this step: each kind, and its target
    roles: tuple[str, ...]  # the cast's special ones
    commands: tuple[str, ...]  # of the speaker's own role
    gives_reasons: bool


def sayings(scene: Scene) -> SafeString:
    """The one button and its sheet, or nothing."""
    view: View = scene.view
    me, today = scene.viewer, view.days[-1].statements if view.days else ()
    said = tuple((each.kind, each.target) for each in today if each.seat == me and each.step == view.step)
    offered = tuple(kind for kind in view.actions if is_statement(kind) or kind == "ask")
    own = tuple(kind for kind in view.own.commands if kind in WORDS[view.own.role].buttons) if view.own else ()
    questions = view.days[-1].questions if scene.family and view.days else ()
    asked_why = any(each.target == me and each.topic is Topic.WHY for each in questions)
    speaker = Speaker(
        me, scene.seats, view.living, view.step, view.day > 1, offered, said, view.mix.special, own, asked_why
    )
    return _drawn(get_language(), speaker, scene.code) if offered or own else SafeString()


@cached_partial("bear_game/sayings.jinja", EACH_SEAT)
def _drawn(speaker: Speaker, code: str) -> dict[str, Any]:
    sheets = [_stance(speaker, saying) for saying in STANCES if saying in speaker.actions]
    sheets += [sheet for role in speaker.roles if (sheet := _claim(speaker, role))]
    sheets += [_question(speaker)] if "ask" in speaker.actions else []
    return {"sheets": sheets, "step": speaker.step, "move_url": url("table_move", code)}


def _chosen(speaker: Speaker, kind: str) -> tuple[int | None, ...]:
    return tuple(target for said, target in speaker.said if said == kind)


def _stance(speaker: Speaker, saying: Saying) -> Sheet:
    label, title = map(gettext, STANCES[saying])
    options = _others(speaker) if saying is Saying.ACCUSE else speaker.living
    picker = Picker(saying.value, title, speaker.seats, options, _chosen(speaker, saying))
    if saying is Saying.ACCUSE and speaker.gives_reasons:
        picker = replace(picker, topics=tuple((reason.value, wording(f"reason.{reason}", 0)) for reason in REASONS))
    return Sheet(f"say-{saying}-{speaker.step}", label, picker)


def _claim(speaker: Speaker, key: str) -> Sheet | None:
    """A role's own commands stand under its claim, so that the tabs are the same for everyone."""
    kind, claim, texts = CLAIM + key, ROLES[key].claim, WORDS[key]
    buttons = tuple(
        (command, gettext(button.label), gettext(button.question))
        for command, button in texts.buttons.items()
        if command in speaker.commands
    )
    title = gettext("Say that you are %(role)s.") % {"role": texts.named}
    picker = Picker(kind, title, speaker.seats, ())
    if claim and kind in speaker.actions:
        nobody = "" if claim.must_name else gettext("I am %(role)s") % {"role": texts.named}
        picker = replace(picker, nobody=nobody, chosen=_chosen(speaker, kind))
        if claim.names_a_seat and (speaker.after_a_night or not isinstance(ROLES[key], NightRole)):
            seats = (
                speaker.living if claim.may_name_self else (s for s in range(len(speaker.seats)) if s != speaker.seat)
            )
            findings = tuple((finding, gettext(texts.finding_labels[finding])) for finding in claim.findings)
            picker = replace(
                picker, title=passage(title, gettext(texts.claim_prompt)), options=tuple(seats), topics=findings
            )
    elif not buttons:
        return None
    label = gettext("Claim %(role)s") % {"role": role_name(key)}
    return Sheet(f"say-{kind}-{speaker.step}", label, picker, buttons=buttons)


def _question(speaker: Speaker) -> Sheet:
    topics = tuple((topic.value, gettext(label)) for topic, label in TOPICS.items())
    title = gettext("Choose a question, then whom to ask.")
    picker = Picker("ask", title, speaker.seats, _others(speaker), topics=topics)
    return Sheet(f"ask-{speaker.step}", gettext("Ask"), picker)


def _others(speaker: Speaker) -> tuple[int, ...]:
    return tuple(seat for seat in speaker.living if seat != speaker.seat)
