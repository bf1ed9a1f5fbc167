"""The controls of a person narrating, and the moves they enter for players who have no device."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct
from msgspec.structs import replace

from games.models import Member
from games.presenters.bear_game import pickers, undoing, words
from games.presenters.bear_game.pickers import Picker, Sheet
from games.presenters.bear_game.role_card import card_of
from games.presenters.bear_game.script import ends_the_night, guru_depends_on_narrator, script
from games.presenters.bear_game.waiting import waiting_name
from games.presenters.bear_game.words import Seats, about, holders, name
from games.presenters.scene import Fragment, Scene, sentence
from games.rules.bear_game.casting import role_cards
from games.rules.bear_game.night import GURU_NIGHT
from games.rules.bear_game.record import BALLOT_CALLS, NIGHT, Phase, Role
from games.rules.bear_game.view import Secrets, View
from games.rules.contract import NARRATOR


class Control(Struct, frozen=True):
    """A button that sends one command."""

    kind: str
    label: str
    question: str  # asked first, unless empty
    fields: tuple[tuple[str, str], ...] = ()
    enabled: bool = True
    pressed: bool | None = None  # for a switch
    detail: str = ""
    id: str = ""
    says: str = ""  # what it is called while it waits to be sent, if its label does not tell


def console(scene: Scene) -> Fragment:
    view: View = scene.view
    secrets, seats = view.secrets, scene.seats
    assert secrets is not None
    context = {"code": scene.code, "step": str(view.step), "paused": scene.paused, "script": script(view, seats)}
    context["quiet"] = scene.living_room or all(player.kind == Member.Kind.DEVICELESS for player in seats)
    if view.phase is Phase.OVER:
        return Fragment("bear_game/script.jinja", context)
    if view.phase is Phase.CASTING:
        return Fragment("bear_game/casting.jinja", context | _draft(view, secrets, seats))
    deviceless = [seat for seat, player in enumerate(seats) if player.kind == Member.Kind.DEVICELESS]
    playing = [seat for seat in deviceless if seat in view.living]
    move_on, why_wait = _moving_on(view, seats)
    extend = [_control(view, "extend", gettext("Add 30 seconds"), value=view.extend_to)] * ("extend" in view.actions)
    context |= {
        "choosing": view.phase is Phase.CHOOSING,
        "controls": [move_on, _undo(view), *extend],
        "why_wait": why_wait,
        "prompt": _prompt(view, seats),
        "third_night": _third_night(view, secrets, seats),
        "third_night_question": _question(view, "give_bear"),
        "ready_marks": [_ready_mark(view, seats, seat) for seat in playing if view.phase is Phase.DISCUSSION],
        "entries": [
            (sheet, _question(view, sheet.picker.kind, seat), waiting_name(sheet.picker.kind, seats, seat))
            for seat in playing
            if (sheet := _entry(view, secrets, seats, seat))
        ],
        "handovers": [
            (
                str(seat),
                name(seats, seat),
                seat in view.ready,
                card_of(seats, seat, secrets),
                waiting_name("ready", seats, seat),
            )
            for seat in deviceless
        ],
    }
    return Fragment("bear_game/console.jinja", context)


def _question(view: View, kind: str, actor: int = NARRATOR) -> str:
    final = (actor, kind) in view.may_be_final
    return gettext("This may show a secret or draw on chance, and then it cannot be undone.") if final else ""


def _control(view: View, kind: str, label: str, actor: int = NARRATOR, value: int | None = None) -> Control:
    fields = {"value": value, "for_seat": None if actor == NARRATOR else actor}
    given = tuple((field, str(number)) for field, number in fields.items() if number is not None)
    return Control(kind, label, _question(view, kind, actor), given)


def _main(view: View, kind: str, label: str) -> Control:
    return replace(_control(view, kind, label), id="bg-next")


def _undo(view: View) -> Control:
    entry = view.last_entry
    label = gettext("Undo")
    control = replace(_control(view, "undo", label, value=entry.ticket if entry else None), says=label)
    return replace(control, id="bg-undo", enabled=bool(entry), detail=undoing.label(entry) if entry else "")


def _ready_mark(view: View, seats: Seats, seat: int) -> Control:
    ready = seat in view.ready
    kind = "unready" if ready else "ready"
    return replace(_control(view, kind, name(seats, seat), seat), pressed=ready, says=waiting_name(kind, seats, seat))


def _moving_on(view: View, seats: Seats) -> tuple[Control, str]:
    """The main button, and the reason if it must wait."""
    control, why_wait = _main(view, *_next_step(view)), ""
    if view.day == GURU_NIGHT and ends_the_night(view) and guru_depends_on_narrator(view, seats):
        if "give_bear" in view.actions:
            why_wait = gettext("The Guru has no device. Choose and show tonight's bear before the morning.")
        reminder = gettext("Has the Guru seen your answer?")
        control = replace(control, question=f"{reminder} {control.question}")
    if control.kind not in view.actions:
        why_wait = gettext("Night always runs its full time, so that nobody can tell who acted.")
    return replace(control, enabled=not why_wait), why_wait


def _draft(view: View, secrets: Secrets, seats: Seats) -> dict[str, Any]:
    in_play = {*role_cards(view.mix), Role.HUMAN}
    bears = holders(secrets.roles, Role.BEAR)
    blank = all(role is Role.HUMAN for role in secrets.roles)
    deal = _main(view, "confirm", gettext("Deal at random") if blank else gettext("Deal these roles"))
    return {
        "controls": [deal, _undo(view), _control(view, "shuffle", gettext("Shuffle"))],
        "roles": [(role.value, words.role_name(role)) for role in Role if role in in_play],
        "rows": [
            (str(seat), name(seats, seat), role.value, waiting_name("assign", seats, seat))
            for seat, role in enumerate(secrets.roles)
        ],
        "bears_chosen": len(bears),
        "bears_wanted": view.mix.bears,
        "guru_knows": view.mix.guru_knows,
        "showable": [
            (
                name(seats, bear),
                bear in secrets.shown,
                _toggled(secrets.shown, bear, view.mix.guru_knows),
                waiting_name("hide_from_guru" if bear in secrets.shown else "show_guru", seats, bear),
            )
            for bear in bears
            if view.mix.guru
        ],
    }


def _toggled(shown: tuple[int, ...], bear: int, most: int) -> list[str]:
    """The bears shown to the Guru after a tap on this one. When the list is full, another makes room."""
    after = [seat for seat in shown if seat != bear] if bear in shown else [*shown, bear][-most:]
    return [str(seat) for seat in after]


def _next_step(view: View) -> tuple[str, str]:
    if view.phase is Phase.CHOOSING:
        return "advance", gettext("Begin the day")
    if view.phase is Phase.DISCUSSION:
        return "call_vote", gettext("Call the vote")
    if "grant_words" in view.actions:
        return "grant_words", gettext("Grant final words")
    if view.phase in BALLOT_CALLS:
        return "advance", gettext("Close the vote")
    if view.phase is Phase.FINAL_WORDS:
        return "advance", gettext("End final words")
    if view.phase is Phase.BEARS and view.mix.healer:
        return "advance", gettext("Call the Healer")
    return "advance", gettext("Bring the morning")


def _prompt(view: View, seats: Seats) -> Sheet | None:
    if "prompt" not in view.actions:
        return None
    chosen = () if view.prompted is None else (view.prompted,)
    picker = Picker("prompt", gettext("Whom do you point at?"), seats, view.living, chosen)
    return Sheet(f"prompt-{view.step}", gettext("Prompt a player"), picker)


def _third_night(view: View, secrets: Secrets, seats: Seats) -> Picker | None:
    if "give_bear" not in view.actions:
        return None
    bears = secrets.third_night_choices or ()
    nobody = "" if bears else gettext("There is none")
    return Picker("give_bear", gettext("Which bear is the Guru shown tonight?"), seats, bears, nobody=nobody, main=True)


def _entry(view: View, secrets: Secrets, seats: Seats, seat: int) -> Sheet | None:
    """The move that this player could make now if they had a device."""
    if view.poll:
        title = about(gettext("Whom does %(name)s vote for?"), seats, name=seat)
        picker: Picker | None = pickers.ballot(view, seats, seat, title, for_seat=str(seat))
    else:
        picker = _night_picker(view, secrets, seats, seat) if view.phase in NIGHT else None
    if picker is None:
        return None
    value = "".join(sentence(gettext("Nobody")) if each is None else name(seats, each) for each in picker.chosen)
    return Sheet(f"enter-{seat}-{view.step}", name(seats, seat), picker, SafeString(value or "…"))


def _night_picker(view: View, secrets: Secrets, seats: Seats, seat: int) -> Picker | None:
    role, tonight = secrets.roles[seat], secrets.nights[-1]
    if view.phase is Phase.BEARS and role is Role.BEAR:
        title = about(gettext("Whom does %(name)s point at?"), seats, name=seat)
        humans = tuple(other for other in view.living if secrets.roles[other] is not Role.BEAR)
        chosen = tuple(tap.target for tap in tonight.pointing if tap.seat == seat)
        return Picker("point", title, seats, humans, chosen, gettext("Kill nobody"), for_seat=str(seat))
    if view.phase is Phase.HEALER and role is Role.HEALER:
        title = about(gettext("Whom does %(name)s protect?"), seats, name=seat)
        chosen = () if tonight.protected is None else (tonight.protected,)
        return Picker("protect", title, seats, view.living, chosen, for_seat=str(seat))
    return None
